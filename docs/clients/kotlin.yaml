generatorName: kotlin
library: jvm-okhttp4
additionalProperties:
  packageName: tefuda
  artifactId: tefuda
  serializationLibrary: kotlinx_serialization
# kotlinx.serialization can't read Any, so a value whose type varies is a JsonElement.
typeMappings:
  AnyType: JsonElement
importMappings:
  JsonElement: kotlinx.serialization.json.JsonElement
