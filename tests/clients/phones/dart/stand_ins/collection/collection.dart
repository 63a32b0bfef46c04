// Stands in for package:collection. Generated code uses it only in `==`, which no check calls.
class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => throw UnsupportedError('This is a stand-in.');
}
