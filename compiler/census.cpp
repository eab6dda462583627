#include "compiler/census.hpp"

#include <algorithm>
#include <array>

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

// Bare, or in a container such as ParticleSystem.Forces.
std::size_t count_children(const lang::Markup& element, Family family) {
    std::size_t count = 0;
    for (const lang::Markup& child : element.children) {
        const lang::ElementInfo* info = lang::find_element(child.name.chars);
        if (info != nullptr && info->family == family) ++count;
        if (child.property_name()) count += count_children(child, family);
    }
    return count;
}

}  // namespace

bool Census::admit(const lang::Markup& element) {
    const lang::ElementInfo* info = lang::find_element(element.name.chars);
    if (info != nullptr) add(info->family, 1, element.name.span);
    for (const lang::Markup& child : element.children) {
        if (!admit(child)) return false;
    }
    if (info != nullptr && info->family == Family::System) {
        const std::size_t others =
            std::max<std::size_t>(count_children(element, Family::Emitter), 1) - 1;
        for (const Family shared : {Family::Force, Family::Collider})
            add(shared, others * count_children(element, shared), element.name.span);
    }
    return !is_over_;
}

void Census::add(Family family, std::size_t count, lang::Span place) {
    for (const Quota& quota : quotas) {
        if (is_over_ || quota.family != family) continue;
        counts_[family] += count;
        is_over_ = counts_[family] > quota.most;
        if (is_over_)
            diagnostics_.report(
                lang::Code::Limit, place,
                fmt::format("an effect may have at most {} {}", quota.most, quota.what));
    }
}

}  // namespace mote::compiler
