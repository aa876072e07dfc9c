//! Runs commands on several threads. No thread outlives the call that starts it.

mod pipeline;

use std::{io, num::NonZeroUsize, thread};

use dexsmith_core::Executor;
use rayon::{ThreadPoolBuilder, prelude::*};

pub(crate) use self::pipeline::lock_mutex;

/// More threads would only wait to write their output, and each would hold a batch in memory.
const MAX_THREAD_COUNT: usize = 32;

/// A parallel map is split into at least this many chunks, because its tasks differ widely in cost.
const MIN_CHUNK_COUNT: usize = 64;

/// The maximum number of threads. The default, `None`, is one for each core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Threads(pub Option<NonZeroUsize>);

impl Threads {
    /// Calls `task` with a thread pool that lasts for that call, so that several parallel stages share its threads.
    ///
    /// # Errors
    /// Returns an error if the threads cannot be started.
    pub fn pool<T: Send>(self, task: impl FnOnce(&Pool) -> T + Send) -> io::Result<T> {
        ThreadPoolBuilder::new()
            .num_threads(self.get_thread_count())
            .build_scoped(|thread| thread.run(), |pool| pool.install(|| task(&Pool(()))))
            .map_err(io::Error::other)
    }

    fn get_thread_count(self) -> usize {
        self.0.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MAX_THREAD_COUNT)
    }
}

impl Executor for Threads {
    type Pool = Pool;

    fn run_with_pool<T: Send>(&self, task: impl FnOnce(&Pool) -> T + Send) -> io::Result<T> {
        self.pool(task)
    }

    fn run_ordered_pipeline<B, O: Default, E: Send>(
        &self,
        create_batch: impl Fn() -> B + Sync,
        produce: impl FnMut(&mut B) -> Result<bool, E> + Send,
        process: impl Fn(&mut B, &mut O, &mut dyn FnMut(&mut O)) + Sync,
        consume: impl FnMut(&mut O) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        pipeline::run_pipeline(|| self.get_thread_count(), create_batch, produce, process, consume)
    }
}

/// The thread pool of [`Threads::pool`].
#[derive(Debug)]
pub struct Pool(());

impl dexsmith_species::TaskRunner for Pool {
    fn map_indices<T: Send>(&self, task_count: usize, run_task: impl Fn(usize) -> T + Sync) -> Vec<T> {
        (0..task_count).into_par_iter().with_max_len(1 + task_count / MIN_CHUNK_COUNT).map(&run_task).collect()
    }

    fn join_tasks<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        rayon::join(first, second)
    }
}

#[cfg(test)]
mod tests {
    use dexsmith_core::SequentialExecutor;

    use super::*;

    /// Passes the numbers below 1000 through a pipeline that flushes each one, and fails at `failing_number`.
    fn run_number_pipeline(executor: &impl Executor, failing_number: usize) -> (Result<(), usize>, Vec<usize>) {
        let mut batch_starts = (0..1000).step_by(10);
        let mut consumed_numbers = Vec::new();
        let result = executor.run_ordered_pipeline(
            || 0,
            |start| Ok(batch_starts.next().map(|next_start| *start = next_start).is_some()),
            |&mut start, output: &mut Vec<usize>, flush_output| {
                for number in start..start + 10 {
                    output.push(number);
                    flush_output(output);
                }
            },
            |output| {
                assert!(output.len() <= 1);
                if output.contains(&failing_number) {
                    return Err(failing_number);
                }
                consumed_numbers.append(output);
                Ok(())
            },
        );
        (result, consumed_numbers)
    }

    #[test]
    fn keeps_flushed_output_in_order_and_stops_at_first_error() {
        for (failing_number, expected_result) in [(1000, Ok(())), (555, Err(555))] {
            let expected = (expected_result, (0..failing_number).collect());
            assert_eq!(run_number_pipeline(&Threads(NonZeroUsize::new(3)), failing_number), expected);
            assert_eq!(run_number_pipeline(&SequentialExecutor, failing_number), expected);
        }
    }
}
