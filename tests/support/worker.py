"""Runs Celery tasks in a thread that tests can stop. tests/processes/ use the real worker."""

from concurrent.futures import ThreadPoolExecutor

from celery import current_app

_thread = ThreadPoolExecutor(1, thread_name_prefix="test-worker")


class Worker:
    def __init__(self):
        self.held = []
        self._holding = False
        self._running = []
        current_app.loader.import_default_modules()

    def enqueue(self, task, *args, queue="moves", priority=0):
        if self._holding:
            self.held.append((task, args))
        else:
            self._running.append(_thread.submit(self.run, task, *args))
        return True

    def run(self, task, *args):
        current_app.tasks[task].run(*args)

    def hold(self):
        """From now on, tasks are accepted and not run."""
        self.finish()
        self._holding = True

    def release(self):
        self._holding = False
        while self.held:
            task, args = self.held.pop(0)
            self.enqueue(task, *args)
        self.finish()

    def finish(self):
        """Wait for every queued task."""
        while self._running:
            self._running.pop(0).result(timeout=60)
