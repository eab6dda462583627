// What compiling and the language server's answers cost, by the number of lines or of plain parts.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <mote/compiler.hpp>
#include <sstream>

#include "viewer/lsp/server.hpp"
#include "viewer/lsp/transport.hpp"

namespace {

constexpr int lines_of_an_emitter = 8;

// Each emitter has other numbers, so that none shares a table with another.
std::string effect_of(int lines) {
    constexpr std::array sprites{"Ellipse", "Glow", "Smoke", "Spark"};
    std::string source =
        R"(<ParticleSystem Gravity="0,-90"><Parameter Name="Heat" Default="1" Max="2"/>)";
    for (int i = 0; i < lines / lines_of_an_emitter; ++i) {
        source +=
            fmt::format(R"(
            <CircleEmitter Name="flame{0}" Radius="{0}" Rate="{{Expr 120 * Heat}}"
                           LifeSpan="0.6..1.1" Speed="15..40" Angle="-90" Spread="25"
                           Sprite="{1}" Blend="Add" Drag="0.5" Rotation="0..360"
                           Size="{{Curve 26, 34 30%, {0}}}" Opacity="{{Curve 0, 0.7 10%, 0}}"
                           Color="{{Curve Yellow, Orange 20%, Red {2}%, Gray 90%}}">
              <Turbulence Strength="140" Scale="40"/>
              <Force Value="{{Expr vec(-5 * position.x, sin(time * {0}))}}"/>
            </CircleEmitter>)",
                        i, sprites[static_cast<std::size_t>(i) % sprites.size()], 40 + i / 10.0);
    }
    return source + "</ParticleSystem>";
}

void time_compiling(benchmark::State& state, const std::string& source) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (!mote::compile_source(source))
            return state.SkipWithError("the effect does not compile");
    }
}

void compile(benchmark::State& state) {
    time_compiling(state, effect_of(static_cast<int>(state.range(0))));
}

// Four times the parts should cost four times as much.
void compile_many(benchmark::State& state, std::string_view root, std::string_view part) {
    std::string parts;
    for (std::int64_t i = 0; i < state.range(0); ++i) parts += part;
    time_compiling(state, fmt::format("<{0}>{1}</{0}>", root, parts));
}

// All that the server does to take a new text, answer one request in its last formula, and give the
// diagnostics.
void answer(benchmark::State& state, const std::string& method) {
    using mote::viewer::lsp::Json;
    const std::string text = effect_of(static_cast<int>(state.range(0)));
    const std::size_t heat = text.rfind("Heat");
    const Json place{{"line", std::ranges::count(text.substr(0, heat), '\n')},
                     {"character", heat - text.rfind('\n', heat)}};
    const Json parameters{{"textDocument", {{"uri", "file:///nowhere/a.xml"}, {"text", text}}},
                          {"position", place},
                          {"range", {{"start", place}, {"end", place}}},
                          {"newName", "Warmth"}};
    std::ostringstream said;
    for (const Json& message :
         {Json{{"id", 1}, {"method", "initialize"}},
          Json{{"method", "textDocument/didOpen"}, {"params", parameters}},
          Json{{"id", 2}, {"method", "textDocument/" + method}, {"params", parameters}},
          Json{{"id", 3}, {"method", "shutdown"}}})
        mote::viewer::lsp::write_message(said, message);
    for ([[maybe_unused]] const auto iteration : state) {
        std::stringstream in(said.str()), out;
        if (!mote::viewer::lsp::serve(in, out, {}, {}) ||
            out.str().find(R"("error":)") != std::string::npos)
            return state.SkipWithError("the server refused");
    }
}

void in_two_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK(compile)->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, completion, "completion")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, hover, "hover")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, tokens, "semanticTokens/full")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, format, "formatting")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, fixes, "codeAction")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(answer, rename, "rename")->Apply(in_two_sizes);
BENCHMARK_CAPTURE(compile_many, emitters, "ParticleSystem", "<PointEmitter Rate='1'/>")
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(compile_many, systems, "Effect",
                  "<ParticleSystem><PointEmitter Rate='1'/></ParticleSystem>")
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
