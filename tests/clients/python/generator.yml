# The generator has no parser for these two, which are plain text to a client.
content_type_overrides:
  application/atom+xml: text/xml
  image/svg+xml: text/xml
