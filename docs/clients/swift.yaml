generatorName: swift6
library: urlsession
additionalProperties:
  projectName: Tefuda
  responseAs: AsyncAwait
  # Each API object then keeps its own server and token.
  apiStaticMethod: false
