// Stands in for package:intl. Generated code uses it only to write a date, which no request has.
class DateFormat {
  DateFormat(String pattern);

  String format(DateTime date) => throw UnsupportedError('This is a stand-in.');
}
