// The check program that trials.py runs. It is built on the code in docs/clients/dart.md.
import 'package:tefuda/api.dart';
import 'connection.dart';
import 'play.dart';

void check(bool holds) => holds ? null : throw StateError('A check failed.');

Future<Connection> newPlayer(String url) async =>
    Connection(url, (await Connection(url).players.createPlayer())!.token);

extension on Connection {
  Future<Match> finish(Match start) async {
    final events = <Event>[];
    var turn = 0;
    // Taking turns through the list sends back many kinds of action.
    final end = await play(start, events.add, (now) => now.legalActions[turn++ % now.legalActions.length]);
    check(end.status == 'finished' && events.length == end.version);
    check(events.indexed.every((each) => each.$2.seq == each.$1 + 1 && each.$2.type != 'timed_out'));
    check((await matches.getRecord(end.id))!.scores.first == end.seats.first.score);
    return end;
  }

  Future<Problem> refusal() async {
    try {
      throw StateError('${await games.getGame('chess', lang: 'ja')} was found');
    } on ApiException catch (error) {
      check(problemIn(error).detail.contains('ません'));
      return problemIn(error);
    }
  }

  Future<void> playAloneAndTogether(Game game, Connection friend) async {
    final preset = game.presets.last;
    final settings = NewMatch(game: game.id, rounds: 1, cpuLevel: 'easy', rules: preset.ruleIds);
    final solo = await finish((await matches.createMatch(settings))!);
    check(solo.preset == preset.id && await matches.getReview(solo.id) != null);
    print('${game.id} solo');

    final table = (await matches.createMatch(settings..humans = 2))!;
    final joined = await friend.tables.joinByInviteCode(Invitation(inviteCode: table.inviteCode!));
    final [mine, theirs] = await Future.wait([finish(table), friend.finish(joined!)]);
    check('${mine.seats}' == '${theirs.seats}');
    print('${game.id} table');
  }

  Future<void> playEveryGame(Connection friend) async {
    check((await players.updateMe(playerName: PlayerName(name: 'パンダ')))!.name == 'パンダ');
    check((await refusal()).code == 'not_found');
    for (final game in (await games.listGames())!.results) {
      await community.countView(game.id);
      await playAloneAndTogether(game, friend);
    }
    final page = (await matches.listMatches(limit: 1))!;
    check((await matches.listMatches(cursor: page.nextCursor!))!.results[0].id != page.results[0].id);
  }

  Future<void> readEverything() async {
    for (final game in (await games.listGames())!.results) print('catalogue ${game.id}');
    for (final match in (await tables.listLobby())!.results) print('lobby ${match.game}');
    for (final row in (await matches.listMyMatches())!.results) print('history ${row.game}');
    for (final stats in (await players.getMyStats())!.games) print('stats ${stats.game}');
    for (final listed in (await matches.listMatches(status: ['finished']))!.results) {
      final match = (await matches.getMatch(listed.id, after: 0))!;
      print('status ${match.status}');
      for (final event in match.events) print('event ${event.type}');
      check((await matches.getReplay(match.id))!.steps.first.action == null);
      print('record ${(await matches.getRecord(match.id))!.game}');
    }
    print('problem ${(await refusal()).code}');
  }
}

Future<void> main(List<String> args) async => args[0] == 'play'
    ? (await newPlayer(args[1])).playEveryGame(await newPlayer(args[1]))
    : Connection(args[1], args[2]).readEverything();
