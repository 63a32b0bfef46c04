from community.management.file_imports import FileImportCommand
from community.models import Import


class Command(FileImportCommand):
    help = "Import an old site's comments, from a file with id, parent, name, body and date."
    kind = Import.Kind.COMMENTS
