from community.management.file_imports import FileImportCommand
from community.models import Import


class Command(FileImportCommand):
    help = "Import an old site's changelog, from a file with version, date, ja and en."
    kind = Import.Kind.RELEASES
