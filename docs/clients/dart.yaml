generatorName: dart
additionalProperties:
  pubName: tefuda
  pubLibrary: tefuda
