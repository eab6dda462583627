#include "compiler/limits/tally.hpp"

#include <fmt/format.h>

#include <array>

#include "lang/values/allowance.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

using lang::Family;

struct Quota {
    Family family;
    std::size_t most;
    std::string_view what;
};

constexpr std::array quotas{
    Quota{Family::System, graph::limits::emitters, "systems"},
    Quota{Family::Emitter, graph::limits::emitters, "emitters"},
    Quota{Family::Include, graph::limits::emitters, "includes"},
    Quota{Family::Force, 65'536, "forces (a system's once for each of its emitters)"},
    Quota{Family::Burst, 65'536, "bursts"},
    Quota{Family::Collider, 16'384, "colliders (a system's once for each of its emitters)"},
    Quota{Family::Event, 16'384, "events"},
    Quota{Family::Strip, 16'384, "strips"},
    Quota{Family::KeyFrame, 16'384, "key frames"},
};

}  // namespace

double Tally::count(Family family) const {
    const auto found = elements.find(family);
    return found != elements.end() ? found->second : 0;
}

void Tally::add(const Tally& other, double times) {
    for (const auto& [family, number] : other.elements) elements[family] += number * times;
    parts += other.parts * times;
}

std::optional<std::string> Tally::excess() const {
    for (const Quota& quota : quotas) {
        if (count(quota.family) > static_cast<double>(quota.most))
            return fmt::format("an effect may have at most {} {}", quota.most, quota.what);
    }
    if (parts <= lang::most_parts) return std::nullopt;
    return fmt::format(
        "an effect may have at most {} parts (a system's and an Include's once for each of their "
        "emitters)",
        lang::most_parts);
}

}  // namespace mote::compiler
