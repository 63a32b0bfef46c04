generatorName: java
library: okhttp-gson
invokerPackage: tefuda
apiPackage: tefuda.api
modelPackage: tefuda.model
artifactId: tefuda
additionalProperties:
  # A list that was absent stays null, so that an action goes back as it came.
  containerDefaultToNull: true
  openApiNullable: false
  # The connection sets the level, so it is no argument of each method.
  implicitHeadersRegex: Tefuda-Api-Level
  # Otherwise a reply with a new field throws.
  disallowAdditionalPropertiesIfNotPresent: false
