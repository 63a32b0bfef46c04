// Stands in for package:meta, which generated code imports and never uses.
