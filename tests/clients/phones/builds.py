"""Compiles a generated client, unedited, with its page's code and its check program."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

from tests.clients.phones import pages, tools
from tests.clients.phones.tools import run

HERE = Path(__file__).parent


class Programs(NamedTuple):
    """The commands that start the page's own program, and the check program."""

    page: list
    check: list


def kotlin(folder, url):
    pages.follow("kotlin", folder, url)
    home, jars = tools.kotlin(), [*tools.okhttp(), *tools.kotlinx_serialization()]
    sources = ["tefuda/src/main/kotlin", *folder.glob("*.kt"), HERE / "kotlin/Check.kt"]
    compiler = ["env", f"JAVA_HOME={tools.jdk()}", "bash", home / "bin/kotlinc", "-J-Xmx2g"]
    plugin = f"-Xplugin={home}/lib/kotlinx-serialization-compiler-plugin.jar"
    run(*compiler, plugin, "-cp", _path(jars), "-d", "classes", *sources, folder=folder)
    return _on_the_jvm([folder / "classes", *jars], "MainKt", "CheckKt")


def java(folder, url):
    return _java(folder, url, "java", jars=[], stand_ins=[])


def java_android(folder, url):
    jars = [tools.debian_jar("gson", "libgoogle-gson-java"), *tools.okhttp()]
    return _java(folder, url, "java-android", jars, HERE.glob("java/stand_ins/*.java"))


def _java(folder, url, settings, jars, stand_ins):
    pages.follow("java", folder, url, settings)
    annotations = "geronimo-annotation-1.3-spec"
    jars = [*jars, tools.debian_jar(annotations, f"lib{annotations}-java"), tools.generator()]
    generated = folder.glob("tefuda/src/main/java/**/*.java")
    ours = [*folder.glob("*.java"), folder / settings / "Http.java", HERE / "java/Check.java"]
    compiler = [tools.jdk() / "bin/javac", "--release", "11", "-encoding", "UTF-8", "-proc:none"]
    run(*compiler, "-cp", _path(jars), "-d", folder / "classes", *generated, *ours, *stand_ins)
    return _on_the_jvm([folder / "classes", *jars], "Main", "Check")


def _on_the_jvm(jars, page, check):
    start = [tools.jdk() / "bin/java", "-XX:TieredStopAtLevel=1", "-cp", _path(jars)]
    return Programs([*start, page], [*start, check])


def _path(jars):
    return ":".join(map(str, jars))


def swift(folder, url):
    pages.follow("swift", folder, url)
    shared = [folder / "Connection.swift", folder / "Play.swift"]
    for program, main in ("Page", folder / "Main.swift"), ("Check", HERE / "swift/Check.swift"):
        (folder / "Sources" / program).mkdir(parents=True)
        for source in (main, *shared):
            shutil.copy(source, folder / "Sources" / program)
    shutil.copy(HERE / "swift/Package.swift", folder)
    inside = tools.with_swift(folder)
    run(*inside, "swift", "build")
    return Programs([*inside, ".build/debug/Page"], [*inside, ".build/debug/Check"])


def dart(folder, url):
    pages.follow("dart", folder, url)
    shutil.copy(HERE / "dart/check.dart", folder)
    packages = {path.name: path for path in (HERE / "dart/stand_ins").iterdir()}
    _resolve_dart_packages(folder, packages | {"tefuda": folder / "tefuda/lib"})
    for program in ("main.dart", "check.dart"):
        run(tools.dart(), "--suppress-analytics", "compile", "kernel", program, folder=folder)
    start = [tools.dart(), "--enable-asserts"]
    return Programs([*start, folder / "main.dill"], [*start, folder / "check.dill"])


def _resolve_dart_packages(folder, packages):
    """Write the file that `dart pub get` would."""
    listed = [{"name": name, "rootUri": f"{path.as_uri()}/"} for name, path in packages.items()]
    (folder / ".dart_tool").mkdir()
    config = json.dumps({"configVersion": 2, "packages": listed})
    (folder / ".dart_tool/package_config.json").write_text(config)


BUILDS = {
    "swift": swift,
    "kotlin": kotlin,
    "java": java,
    "java-android": java_android,
    "dart": dart,
}
