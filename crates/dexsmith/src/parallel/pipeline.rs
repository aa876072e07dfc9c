//! An ordered pipeline in which each thread produces, processes and consumes its own batch.
//!
//! Output is consumed while another thread is blocked on input, which a program on a pipe depends on, and memory use is
//! bounded by one batch per thread.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

/// The calling thread processes this many batches alone, because a small job ends before other threads could start.
const SEQUENTIAL_BATCH_COUNT: usize = 4;

/// Implements [`dexsmith_core::Executor::run_ordered_pipeline`]. `get_thread_count` is called only for a long input.
pub fn run_pipeline<B, O: Default, E: Send>(
    get_thread_count: impl FnOnce() -> usize,
    create_batch: impl Fn() -> B + Sync,
    produce: impl FnMut(&mut B) -> Result<bool, E> + Send,
    process: impl Fn(&mut B, &mut O, &mut dyn FnMut(&mut O)) + Sync,
    consume: impl FnMut(&mut O) -> Result<(), E> + Send,
) -> Result<(), E> {
    let producer = Mutex::new(Stage::new(produce));
    let consumer = OrderedConsumer { stage: Mutex::new(Stage::new(consume)), batch_finished: Condvar::new() };
    let first_error = Mutex::new(None);

    // Returns `true` if there may be another batch.
    let run_next_batch = |batch: &mut B, output: &mut O| {
        let (batch_index, produce_result) = {
            let mut producer = lock_mutex(&producer);
            if producer.is_closed {
                return false;
            }
            let produce_result = (producer.callback)(batch);
            producer.is_closed = !matches!(produce_result, Ok(true));
            producer.batch_index += 1;
            (producer.batch_index - 1, produce_result)
        };
        let _notify_guard = NotifyGuard(&consumer);
        let flush_output = |output: &mut O| {
            let mut stage = consumer.wait_for_batch(batch_index);
            if stage.is_closed {
                *output = O::default();
            } else if let Err(error) = (stage.callback)(output) {
                stage.is_closed = true;
                *lock_mutex(&first_error) = Some(error);
            }
            stage
        };
        let mut stage = if let Ok(true) = produce_result {
            process(batch, output, &mut |output| drop(flush_output(output)));
            flush_output(output)
        } else {
            let mut stage = consumer.wait_for_batch(batch_index);
            if !stage.is_closed {
                stage.is_closed = true;
                *lock_mutex(&first_error) = produce_result.err();
            }
            stage
        };
        stage.batch_index = batch_index + 1;
        !stage.is_closed
    };

    let mut batch = create_batch();
    let mut output = O::default();
    if (0..SEQUENTIAL_BATCH_COUNT).all(|_| run_next_batch(&mut batch, &mut output)) {
        thread::scope(|scope| {
            for _ in 1..get_thread_count() {
                // If a thread cannot be started, the other threads process its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    let mut batch = create_batch();
                    let mut output = O::default();
                    while run_next_batch(&mut batch, &mut output) {}
                });
            }
            while run_next_batch(&mut batch, &mut output) {}
        });
    }
    lock_mutex(&first_error).take().map_or(Ok(()), Err)
}

/// Locks `mutex`, even if a thread panicked while holding it.
pub fn lock_mutex<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A stage that one thread runs at a time.
struct Stage<F> {
    callback: F,
    /// The index of the next batch for this stage.
    batch_index: usize,
    is_closed: bool,
}

impl<F> Stage<F> {
    fn new(callback: F) -> Self {
        Self { callback, batch_index: 0, is_closed: false }
    }
}

struct OrderedConsumer<F> {
    stage: Mutex<Stage<F>>,
    batch_finished: Condvar,
}

impl<F> OrderedConsumer<F> {
    /// Blocks until every batch before `batch_index` has been consumed, or the stage is closed.
    fn wait_for_batch(&self, batch_index: usize) -> MutexGuard<'_, Stage<F>> {
        self.batch_finished
            .wait_while(lock_mutex(&self.stage), |stage| stage.batch_index != batch_index && !stage.is_closed)
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Wakes the waiting threads when a batch ends. After a panic it closes the stage, so that they do not wait forever.
struct NotifyGuard<'a, F>(&'a OrderedConsumer<F>);

impl<F> Drop for NotifyGuard<'_, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock_mutex(&self.0.stage).is_closed = true;
        }
        self.0.batch_finished.notify_all();
    }
}
