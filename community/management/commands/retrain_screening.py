"""`tefuda retrain_screening`: teach the screening model what this server's moderators decided."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from community.services import learned, retraining


class Command(BaseCommand):
    help = (
        "Train the screening model again with your moderators' decisions, and show the figures "
        "before and after. Nothing changes without --apply."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--apply", action="store_true", help="use the new model from now on")
        choice.add_argument("--reset", action="store_true", help="go back to the shipped model")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["reset"]:
            learned.use(None)
            self.stdout.write("The shipped model is in use.")
            return
        self.stdout.write("Training takes a few minutes.")
        self.stdout.flush()
        try:
            model, comparisons = retraining.retrain()
        except retraining.TooFewDecisions as error:
            raise CommandError(error) from None
        self.stdout.write(f"It learnt from {model.decisions} decisions. It never saw these:")
        for name, before, after in comparisons:
            self.stdout.write(f"\n{name}\n  before: {before}\n  after:  {after}")
        if options["apply"]:
            learned.use(model)
            self.stdout.write("\nThe new model is in use. --reset goes back to the shipped one.")
        else:
            self.stdout.write("\nNothing has changed. To use this model, run again with --apply.")
