// What a module offers to JavaScript.
#pragma once

#include <tuple>

#include "runtime/web/native/js.hpp"

namespace mote::web {

// The function runs only if all its arguments can be read as the types that it takes.
struct Call {
    template <class Function>
    constexpr Call(const char* own_name, Function /*function*/)
        : name(own_name), run([] { return apply(+Function()); }) {}

    const char* name;
    Js (*run)();

private:
    template <class Result, class... Parameters>
    static Js apply(Result (*function)(Parameters...)) {
        [[maybe_unused]] std::uint32_t index = 0;
        // Braces read them in order.
        std::tuple<std::decay_t<Parameters>...> arguments{
            Js::at(++index).as<std::decay_t<Parameters>>()...};
        if (Js::is_refused()) return {};
        if constexpr (std::is_void_v<Result>) {
            std::apply(function, std::move(arguments));
            return {};
        } else {
            return std::apply(function, std::move(arguments));
        }
    }
};

// Each module defines it.
std::vector<Call> all_calls();

}  // namespace mote::web
