// Stands in for package:http, with as much as generated code uses. It sends through dart:io.
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class Client {
  Future<Response> send(AbortableRequest request) async {
    final client = HttpClient();
    try {
      final sending = await client.openUrl(request.method, request.url);
      request.headers.forEach(sending.headers.set);
      sending.contentLength = request.bodyBytes.length;
      final reply = await (sending..add(request.bodyBytes)).close();
      final headers = <String, String>{};
      reply.headers.forEach((name, values) => headers[name] = values.join(','));
      final bytes = await reply.expand((part) => part).toList();
      return Response.bytes(bytes, reply.statusCode, headers: headers);
    } finally {
      client.close();
    }
  }
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];

  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> form) => throw UnsupportedError('No route takes a form.');
}

class Response {
  Response.bytes(List<int> bytes, this.statusCode, {this.headers = const {}})
      : bodyBytes = Uint8List.fromList(bytes);

  final Uint8List bodyBytes;
  final int statusCode;
  final Map<String, String> headers;

  /// Latin-1 is what package:http falls back on when a reply names no charset.
  String get body => latin1.decode(bodyBytes);

  static Future<Response> fromStream(Response whole) async => whole;
}

class ClientException implements Exception {}

// The rest is for uploads, which no route takes. It only has to compile.

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

abstract class MultipartRequest {
  dynamic fields, files, headers;
}

class AbortableMultipartRequest extends AbortableRequest {
  AbortableMultipartRequest(super.method, super.url, {super.abortTrigger});

  dynamic fields, files;
}

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  int? contentLength;
  late Sink<List<int>> sink;
}
