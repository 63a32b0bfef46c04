"""Derives the OpenAPI document for phone apps, whose client generators can't handle unions.

It describes the same requests and replies as the main ("precise") document. Each union becomes one
flat type with the fields of all its members, and each enum becomes its plain type.
"""
