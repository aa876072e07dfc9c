//! The interface through which commands use the caller's threads.

use std::{convert::Infallible, io};

use dexsmith_species::{SequentialRunner, TaskRunner};

/// Large enough that processing a chunk takes much longer than synchronizing its output.
const ITEMS_PER_CHUNK: usize = 256;

/// Runs the parallel parts of a command.
pub trait Executor: Sync {
    /// Runs the independent tasks of [`Self::run_with_pool`].
    type Pool: TaskRunner;

    /// Calls `task` with a pool that lasts for that call, so that several parallel stages share its threads.
    ///
    /// # Errors
    /// Returns an error if the pool cannot be started.
    fn run_with_pool<T: Send>(&self, task: impl FnOnce(&Self::Pool) -> T + Send) -> io::Result<T>;

    /// Produces, processes and consumes batches until `produce` returns `Ok(false)` or a stage fails.
    ///
    /// Each worker reuses one batch from `create_batch` and one output. `consume` receives the outputs in the order in
    /// which their batches were produced, and runs even while `produce` is blocked on input. `process` can pass a long
    /// output to `consume` early by calling its last argument.
    ///
    /// # Errors
    /// Returns the first error of `produce` or `consume`, in batch order.
    fn run_ordered_pipeline<B, O: Default, E: Send>(
        &self,
        create_batch: impl Fn() -> B + Sync,
        produce: impl FnMut(&mut B) -> Result<bool, E> + Send,
        process: impl Fn(&mut B, &mut O, &mut dyn FnMut(&mut O)) + Sync,
        consume: impl FnMut(&mut O) -> Result<(), E> + Send,
    ) -> Result<(), E>;
}

/// Runs everything on the calling thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SequentialExecutor;

impl Executor for SequentialExecutor {
    type Pool = SequentialRunner;

    fn run_with_pool<T: Send>(&self, task: impl FnOnce(&Self::Pool) -> T + Send) -> io::Result<T> {
        Ok(task(&SequentialRunner))
    }

    fn run_ordered_pipeline<B, O: Default, E: Send>(
        &self,
        create_batch: impl Fn() -> B + Sync,
        mut produce: impl FnMut(&mut B) -> Result<bool, E> + Send,
        process: impl Fn(&mut B, &mut O, &mut dyn FnMut(&mut O)) + Sync,
        mut consume: impl FnMut(&mut O) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let mut batch = create_batch();
        let mut output = O::default();
        while produce(&mut batch)? {
            let mut flush_result = Ok(());
            process(&mut batch, &mut output, &mut |output| match flush_result {
                Ok(()) => flush_result = consume(output),
                Err(_) => *output = O::default(),
            });
            flush_result?;
            consume(&mut output)?;
        }
        Ok(())
    }
}

/// Returns `transform` of each item, in order. Each worker has its own state from `create_state`.
pub(crate) fn map_items<I: Sync, S, T: Send>(
    executor: &impl Executor,
    items: &[I],
    create_state: impl Fn() -> S + Sync,
    transform: impl Fn(&mut S, &I) -> T + Sync,
) -> Vec<T> {
    let mut chunks = items.chunks(ITEMS_PER_CHUNK);
    let mut results = Vec::with_capacity(items.len());
    let Ok(()) = executor.run_ordered_pipeline::<_, Vec<T>, Infallible>(
        || (create_state(), &items[..0]),
        |(_, chunk)| {
            *chunk = chunks.next().unwrap_or_default();
            Ok(!chunk.is_empty())
        },
        |(state, chunk), chunk_results, _| chunk_results.extend(chunk.iter().map(|item| transform(state, item))),
        |chunk_results| {
            results.append(chunk_results);
            Ok(())
        },
    );
    results
}
