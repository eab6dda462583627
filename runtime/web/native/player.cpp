#include "runtime/web/native/objects.hpp"

namespace mote::web {

std::map<std::uint32_t, Object>& objects() {
    static std::map<std::uint32_t, Object> all;
    return all;
}

std::uint32_t keep(Object object) {
    static std::uint32_t last = 0;
    objects().emplace(++last, std::move(object));
    return last;
}

std::vector<Call> all_calls() {
    std::vector<Call> all{{"dispose", [](std::uint32_t id) { objects().erase(id); }}};
    for (const std::vector<Call>& some : {effect_calls(), world_calls(), drawing_calls()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

}  // namespace mote::web
