#include "tests/support/random_expressions.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("Random expressions agree optimised and not, on every instruction set, and with doubles",
          "[slow]") {
    using formulas::Inputs;
    static constexpr double parameter = 1.75;
    const std::vector<formulas::Name> names{
        {"age", [](const Inputs& in) { return in.age; }},
        {"t", [](const Inputs& in) { return in.age / 2; }},
        {"id", [](const Inputs& in) { return in.id; }},
        {"time", [](const Inputs& in) { return in.time; }},
        {"birth(time)", [](const Inputs& in) { return in.id / 8; }},
        {"P", [](const Inputs& /*in*/) { return parameter; }}};
    constexpr double time = 1.3;
    std::size_t compared = 0;
    std::size_t seen = 0;
    setenv("RC_PARAMS", "seed=1 max_success=400 noshrink=1", 0);
    const bool holds = rc::check([&] {
        const formulas::Expression expression = formulas::random_number(names, 4);
        RC_LOG() << expression.text << '\n';
        const std::string source =
            in_system(fmt::format("<Parameter Name='P' Default='{}'/><PointEmitter Rate='8' "
                                  "LifeSpan='2' Offset='{{Expr vec({}, 0)}}'/>",
                                  parameter, expression.text));
        const Effect plain = compile(source, {.optimize = false});
        const Effect optimised = compile(source);
        const Particles expected = Player(plain).play_to(time, 1).particles();
        const Particles actual = Player(optimised).play_to(time, 1).particles();
        on_every_instruction_set([&](const std::string& /*name*/) {
            RC_ASSERT(Player(plain).play_to(time, 1).particles() == expected);
            RC_ASSERT(Player(optimised).play_to(time, 1).particles() == actual);
        });

        // A function of t that was baked into a table may be off by a 20,000th of its size.
        const bool is_baked = contains(*explain(compile_bytes(source)), "sample");
        for (const Particle& particle : expected) {
            ++seen;
            const formulas::Estimate value = expression.evaluate(
                {time - particle.id / 8.0, static_cast<double>(particle.id), time});
            if (!std::isfinite(value.error)) continue;
            ++compared;
            const double x = particle.position.x;
            RC_ASSERT(std::fabs(x - value.exact) <= 4 * value.error);
            RC_ASSERT(std::fabs(actual[particle.id].position.x - x) <=
                      (is_baked ? 0.01 + 0.001 * std::fabs(x) : 0));
        }
    });
    CHECK(holds);
    CHECK(compared > seen / 2);
}

}  // namespace mote::test
