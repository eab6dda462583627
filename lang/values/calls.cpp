#include "lang/values/forms.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

std::optional<Type> result_of(const Signature& signature, std::span<const Term> arguments) {
    if (signature.arguments.size() != arguments.size()) return std::nullopt;
    Type widest = Type::Number;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Type given = arguments[i].type;
        if (signature.arguments[i] != Type::Any) {
            if (given != signature.arguments[i]) return std::nullopt;
        } else if (given != Type::Number) {
            if (given == Type::Bool || (widest != Type::Number && widest != given))
                return std::nullopt;
            widest = given;
        }
    }
    return signature.result == Type::Any ? widest : signature.result;
}

Term refuse(const FunctionInfo& function, Slice at, std::span<const Term> arguments,
            const Request& request) {
    std::vector<Type> given;
    for (const Term& argument : arguments) given.push_back(argument.type);
    std::string accepted = "it takes " + describe_signatures(function);
    if (accepted.find("value") != std::string::npos) {
        accepted += "; values are numbers, with either vectors or colours among them";
    }
    return request.fail(
        Code::TypeMismatch, at.span(),
        fmt::format("'{}' cannot take {}", function.name, describe_arguments(given)), accepted);
}

void warn_of_byte_channels(Function function, std::span<const Term> arguments,
                           const Request& request) {
    if (function != Function::Rgb && function != Function::Rgba && function != Function::Hsv)
        return;
    for (const Term& argument : arguments) {
        const auto* literal = argument.as<Term::Literal>();
        if (literal == nullptr || literal->numbers[0] <= 1) continue;
        const bool is_hue = function == Function::Hsv && &argument == arguments.data();
        return request.diagnostics.report(
            Code::NoEffect, argument.span, "a colour's channels run from 0 to 1",
            is_hue ? "divide degrees by 360" : "divide a byte by 255");
    }
}

const Term* find_pixel_value(const Term& term) {
    const auto* builtin = term.as<Builtin>();
    if (term.as<Term::Sample>() != nullptr ||
        (builtin != nullptr &&
         std::ranges::find(all_builtins(), *builtin, &BuiltinInfo::builtin)->stage == Stage::Pixel))
        return &term;
    for (const Term& operand : term.operands) {
        if (const Term* found = find_pixel_value(operand)) return found;
    }
    return nullptr;
}

bool is_random(Function function) {
    return function == Function::Rand || function == Function::Jitter ||
           function == Function::InSphere || function == Function::OnSphere;
}

}  // namespace

Term make_call(Function function, Slice at, Span whole, std::vector<Term> arguments,
               Request& request) {
    if (!std::ranges::all_of(arguments, &Term::valid)) return {};
    if (function == Function::Birth && !request.allows(Stage::Birth, at)) return {};
    if (const Term* of_pixel = function == Function::Birth && !arguments.empty()
                                   ? find_pixel_value(arguments[0])
                                   : nullptr)
        return request.fail(Code::Stage, of_pixel->span,
                            "this belongs to a pixel, and has no value at the birth",
                            "move it out of birth()");
    warn_of_byte_channels(function, arguments, request);
    for (const Signature& signature : info(function).signatures) {
        if (signature.dimensions * request.dimensions != 0 &&
            signature.dimensions != request.dimensions)
            continue;
        if (const auto type = result_of(signature, arguments)) {
            return {function, *type, whole, std::move(arguments),
                    is_random(function) ? request.next_draw() : 0};
        }
    }
    return refuse(info(function), at, arguments, request);
}

Term make_sample(Slice word, Slice name, Term place, Span whole, const Request& request) {
    place = request.convert(std::move(place), request.actual(Type::Pair));
    if (!request.allows(Stage::Pixel, word)) return {};
    Suggester suggester(name.view());
    for (const bool exactly : {true, false}) {
        for (auto i = request.names.last_image; i; i = request.names.images[*i].before) {
            ImageDeclaration& image = request.names.images[*i];
            suggester.consider(image.name);
            if (exactly ? image.name != name.view() : !same_word(image.name, name.view())) continue;
            image.used = true;
            return place.valid() ? Term{Term::Sample{*i}, Type::Color, whole, {std::move(place)}}
                                 : Term{};
        }
    }
    if (request.names.lenient) return {};
    return request.fail(
        Code::UnknownName, name.span(),
        fmt::format("there is no Image {} here", quoted(name.view())),
        suggester.fix(fmt::format(R"(declare it: <Image Name="{}" Source="..."/>)", name.view())));
}

Term make_component(Term whole, Slice name, const Request& request) {
    if (!whole.valid()) return {};
    const std::string_view letters = whole.type == Type::Vector
                                         ? std::string_view(request.dimensions == 2 ? "xy" : "xyz")
                                     : whole.type == Type::Pair  ? "xy"
                                     : whole.type == Type::Color ? "rgba"
                                                                 : "";
    const std::size_t index =
        name.size() == 1 ? letters.find(to_lower(name[0])) : std::string_view::npos;
    if (index == std::string_view::npos) {
        return request.fail(
            Code::TypeMismatch, name.span(),
            fmt::format("{} has no part {}", describe(whole.type), quoted(name.view())),
            "a pair or a vector in 2D has .x and .y, in 3D also .z, and a colour .r, .g, .b and "
            ".a");
    }
    Term part{Term::Component{index}, Type::Number, whole.span.to(name.span())};
    part.operands.push_back(std::move(whole));
    return part;
}

}  // namespace mote::lang
