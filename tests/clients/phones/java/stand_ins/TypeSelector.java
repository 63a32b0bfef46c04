package io.gsonfire;

/** Stands in for a type of gson-fire that generated code imports and never uses. */
public interface TypeSelector<T> {}
