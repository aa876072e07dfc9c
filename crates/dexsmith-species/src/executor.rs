//! The caller's policy for running independent tasks. This crate starts no thread.

/// Runs independent tasks, possibly in parallel.
pub trait TaskRunner: Sync {
    /// Returns the results of `run_task` for the indices `0..task_count`, in order.
    fn map_indices<T: Send>(&self, task_count: usize, run_task: impl Fn(usize) -> T + Sync) -> Vec<T>;

    /// Returns the results of two tasks.
    fn join_tasks<A: Send, B: Send>(
        &self,
        first_task: impl FnOnce() -> A + Send,
        second_task: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        (first_task(), second_task())
    }
}

/// Runs tasks sequentially on the calling thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SequentialRunner;

impl TaskRunner for SequentialRunner {
    fn map_indices<T: Send>(&self, task_count: usize, run_task: impl Fn(usize) -> T + Sync) -> Vec<T> {
        (0..task_count).map(run_task).collect()
    }
}
