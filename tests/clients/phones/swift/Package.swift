// swift-tools-version:6.0
import PackageDescription

let package = Package(
    name: "Checks",
    dependencies: [.package(path: "tefuda")],
    targets: ["Page", "Check"].map {
        .executableTarget(name: $0, dependencies: [.product(name: "Tefuda", package: "tefuda")])
    }
)
