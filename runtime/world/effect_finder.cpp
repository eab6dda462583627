#include "runtime/world/effect_finder.hpp"

#include <algorithm>

namespace mote::world {

SharedPlan EffectFinder::find_identical(std::uint64_t id) const {
    for (const ById* effects : {&given_, &playing_}) {
        if (const auto found = effects->find(id); found != effects->end()) return found->second;
    }
    return nullptr;
}

Result<SharedPlan> EffectFinder::find(std::uint64_t id, std::string_view key) const {
    if (const auto found = substitutes_.find(id); found != substitutes_.end()) return found->second;
    if (SharedPlan identical = find_identical(id)) return identical;
    std::string wanted = "the snapshot needs the effect ";
    if (!key.empty()) wanted.append("'").append(key).append("' ");
    wanted += "with id " + std::to_string(id);
    if (key.empty()) {
        return Error{ErrorCode::MissingEffect,
                     wanted + ", which has no key; give its compiled file, or a substitute"};
    }
    const auto has_key = [key](const auto& entry) { return entry.second->graph.key == key; };
    for (const ById* effects : {&given_, &playing_}) {
        const auto count = std::ranges::count_if(*effects, has_key);
        if (count == 1) return std::ranges::find_if(*effects, has_key)->second;
        if (count == 0) continue;
        return Error{ErrorCode::AmbiguousEffect,
                     wanted + ", and " + std::to_string(count) +
                         " other effects have that key; give each a Name, or give a substitute"};
    }
    return Error{ErrorCode::MissingEffect,
                 wanted + ", and none with that key is playing or was given"};
}

}  // namespace mote::world
