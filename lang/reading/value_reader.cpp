#include "lang/reading/value_reader.hpp"

#include <algorithm>
#include <utility>

#include "lang/reading/fixed_values.hpp"
#include "lang/reading/resources.hpp"
#include "lang/reading/settings.hpp"
#include "lang/text/characters.hpp"
#include "lang/values/easing.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/static_members.hpp"

namespace mote::lang {
namespace {

bool is_term(Type type) { return type <= Type::Any; }

// As against a list of colours.
bool is_file_name(std::string_view text) {
    const std::size_t dot = text.rfind('.');
    return dot != npos && is_name(text.substr(dot + 1));
}

std::optional<Datum> if_valid(Term term) {
    return term.valid() ? std::optional<Datum>(std::move(term)) : std::nullopt;
}

Term as_term(std::optional<Datum> datum) {
    return datum ? std::get<Term>(*std::move(datum)) : Term{};
}

// A resource sees the resources around its own definition, not those around its use.
class InScope {
public:
    InScope(Dictionary*& scope, Dictionary* inner)
        : scope_(scope), outer_(std::exchange(scope, inner)) {}
    ~InScope() { scope_ = outer_; }
    InScope(const InScope&) = delete;
    InScope& operator=(const InScope&) = delete;

private:
    Dictionary*& scope_;
    Dictionary* outer_;
};

}  // namespace

ValueReader::ValueReader(const PropertyInfo& property, Names& names, Reading& reading)
    : reading_(reading), request_{property, names, reading.diagnostics, reading.budget} {
    request_.dimensions = reading.dimensions;
    request_.has_resource = [this](Slice key) { return has_resource(key, scope_, reading_); };
    request_.read_resource = [this](Slice key, Type wanted) {
        Term term = as_term(read_resource(key, wanted));
        const auto* literal = term.as<Term::Literal>();
        if (term.as<Term::Keyword>() != nullptr ||
            (literal != nullptr && literal->numbers[0] == unlimited)) {
            return request_.fail(Code::BadValue, key.span(),
                                 "a keyword cannot be part of a larger value");
        }
        return term;
    };
}

std::optional<Datum> ValueReader::read(const RawValue& value, Type wanted) {
    const Nesting nesting(request_.budget, value.name);
    if (value.broken || !nesting) return std::nullopt;
    const InScope in_scope(scope_, value.scope);
    if (value.text != nullptr) return read_text(Slice(*value.text).trimmed(), wanted);

    const ElementInfo* first =
        value.nodes.empty() ? nullptr : find_element(value.nodes.front().name.chars);
    if (wanted == Type::KeyFrames &&
        (value.nodes.size() != 1 || first == nullptr || first->family == Family::KeyFrame)) {
        return read_key_frames(value.nodes, value.name);
    }
    if (value.nodes.size() != 1) {
        return fail(Code::BadValue, value.nodes.empty() ? value.name : value.nodes[1].name.span,
                    fmt::format("{} takes exactly one value", request_.property.name));
    }
    const Markup& node = value.nodes.front();
    const ElementInfo* element = identify(node, reading_.diagnostics);
    return element != nullptr ? read_node(node, *element, wanted, node.name.span) : std::nullopt;
}

std::optional<Datum> ValueReader::read_text(Slice text, Type wanted) {
    const PropertyInfo& property = request_.property;
    if (const auto key = as_resource_key(text)) return read_resource(*key, wanted);
    if (wanted == Type::KeyFrames) {
        return fail(
            Code::BadValue, text.span(),
            fmt::format("{} takes key-frame elements, or a resource of them", property.name),
            "a {Curve} goes in the property itself");
    }
    if (wanted == Type::Easing && is_null_extension(text)) return Easing{};
    if (const auto extension = as_extension(text);
        extension && same_word(extension->name.view(), "Choice") &&
        (property.id == Property::Sprite || property.id == Property::Texture ||
         property.id == Property::Text))
        return read_image_choice(extension->inside);
    if (property.id == Property::Text && text[0] == '{' && text[1] != '}')
        return if_valid(read_term(text, Type::Number, request_));
    if (property.id == Property::Palette && !is_file_name(text.view())) return read_palette(text);
    if (!is_term(wanted)) {
        const auto member = as_static_member(text);
        return member ? read_static(*member, wanted) : read_fixed_text(text);
    }
    if (!property.keywords.empty() && same_word(text.view(), property.keywords.front())) {
        if (same_word(text.view(), "Forever")) return number_literal(unlimited, text.span());
        return Term{Term::Keyword{}, wanted, text.span()};
    }
    if ((property.id == Property::Pixel || property.id == Property::Ramp) && text[0] != '{' &&
        !is_name(text.view()) && text[0] != '#' && !text.view().starts_with("sc#")) {
        const bool is_ramp = property.id == Property::Ramp;
        return fail(Code::BadValue, text.span(),
                    fmt::format("{} is not a colour", quoted(text.view())),
                    is_ramp ? "write a curve of colours, such as {Curve White, Orange, Red}"
                            : fmt::format("write {{Expr {}}}", text.view()));
    }
    return if_valid(read_term(text, wanted, request_));
}

std::optional<Datum> ValueReader::read_fixed_text(Slice text) {
    std::optional<Datum> datum = read_fixed(text, request_.property, reading_.diagnostics);
    const Path* path = datum ? std::get_if<Path>(&*datum) : nullptr;
    const std::size_t points = path != nullptr ? path->point_count() : 0;
    reading_.budget.charge(Cost::PartsRead,
                           text.size() / bytes_in_a_part + points / path_points_in_a_part,
                           text.span());
    return datum;
}

std::optional<Datum> ValueReader::read_image_choice(Slice inside) {
    std::vector<ImageName> images;
    Term place = read_choice(inside, Type::Number, request_, [&](Slice item) {
        const auto key = as_resource_key(item);
        const std::optional<Datum> image =
            key ? read_resource(*key, request_.property.type) : read_fixed_text(item);
        if (!image) return Term{};
        if (std::holds_alternative<ImageChoice>(*image) || std::holds_alternative<Term>(*image))
            return request_.fail(Code::BadValue, item.span(),
                                 "a choice of images or texts can hold only literal ones");
        const auto* sprite = std::get_if<Keyword>(&*image);
        images.push_back(sprite != nullptr ? ImageName(*sprite) : std::get<Text>(*image));
        return number_literal(static_cast<double>(images.size() - 1), item.span());
    });
    if (!place.valid()) return std::nullopt;
    return ImageChoice{std::move(images), std::move(place)};
}

std::optional<Datum> ValueReader::read_palette(Slice text) {
    const auto extension = as_extension(text);
    if (text[0] == '{' && !(extension && same_word(extension->name.view(), "Choice")))
        return fail(Code::BadValue, text.span(), "Palette needs a list of colours, or an image",
                    "write one such as Red, Orange, White");
    const auto read_color = [this](Slice item) { return read_term(item, Type::Color, request_); };
    return if_valid(
        read_choice(extension ? extension->inside : text, Type::Color, request_, read_color));
}

std::optional<Datum> ValueReader::read_static(Slice member, Type wanted) {
    if (is_term(wanted)) return if_valid(read_static_term(member, wanted, request_));
    const auto word = read_static_word(member, request_);
    return word ? read_fixed_text(*word) : std::nullopt;
}

std::optional<Datum> ValueReader::read_resource(Slice key, Type wanted) {
    const Nesting nesting(request_.budget, key.span());
    const OpenResource resource(key, scope_, reading_);
    if (!resource || !nesting) return std::nullopt;
    const InScope in_scope(scope_, resource->scope);
    return read_node(*resource->markup, *resource->info, wanted, key.span());
}

std::optional<Datum> ValueReader::read_node(const Markup& markup, const ElementInfo& element,
                                            Type wanted, Span used_at) {
    const auto mismatch = [&](std::string fix = {}) {
        return fail(Code::TypeMismatch, used_at,
                    fmt::format("this is {}, but {} needs {}", quoted(element.name),
                                request_.property.name, describe(wanted)),
                    std::move(fix));
    };
    if (element.family == Family::Easing)
        return wanted == Type::Easing ? read_easing(markup, element) : mismatch();
    if (element.family == Family::KeyFrames) {
        if (wanted != Type::KeyFrames)
            return mismatch(
                "key frames go in ColorKeyFrames, OpacityKeyFrames, SizeKeyFrames or "
                "RotationKeyFrames");
        const bool wants_colors = request_.property.id == Property::ColorKeyFrames;
        if (wants_colors != (element.kind == Kind::ColorKeyFrameCollection)) {
            return mismatch(wants_colors ? "use a ColorKeyFrameCollection"
                                         : "use a DoubleKeyFrameCollection");
        }
        gather(markup, element, scope_, reading_);
        return read_key_frames(markup.children, markup.name.span);
    }
    if (element.family != Family::Value) return mismatch();
    if (element.kind == Kind::KeySpline)
        return request_.property.id == Property::KeySpline ? read_key_spline(markup, element)
                                                           : mismatch();

    const PropertyInfo* content = element.find(Property::Value);
    const Type declared = content != nullptr ? content->type : Type::Any;
    if (declared == Type::Any) {
        const bool needs_term = element.kind == Kind::Curve || element.kind == Kind::Binding;
        return needs_term && !is_term(wanted) ? mismatch()
                                              : read_value_element(markup, element, wanted);
    }
    if (!is_term(wanted)) return mismatch();
    const bool outer = std::exchange(request_.is_declared_vector, declared == Type::Vector);
    Term term = as_term(read_value_element(markup, element, declared));
    request_.is_declared_vector = outer;
    if (term.type != wanted) term.span = used_at;
    return if_valid(request_.convert(std::move(term), wanted));
}

std::optional<Datum> ValueReader::read_value_element(const Markup& markup,
                                                     const ElementInfo& element, Type wanted) {
    const Gathered gathered = gather_leaf(markup, element);
    const PropertyInfo& main = element.own[1];
    const RawSetting* content = gathered.find(main.id);
    const auto is_axis = [&](const RawSetting& s) {
        return s.property->id != Property::Key && s.property != &main;
    };
    const auto axis = std::ranges::find_if(gathered.settings, is_axis);
    if (axis != gathered.settings.end()) {
        if (content == nullptr) return read_from_axes(gathered, element, markup.name.span);
        return fail(Code::SetTwice, axis->value.name,
                    fmt::format("this {} is given both whole and in parts", element.name));
    }
    if (content == nullptr)
        return fail(Code::MissingProperty, markup.name.span,
                    fmt::format("{} needs a {}", element.name, main.name));

    const auto text = plain_text(content);
    if (!text) return read(content->value, wanted);
    switch (element.kind) {
        case Kind::StaticResource: return read_resource(*text, wanted);
        case Kind::Static:
            return wanted == Type::KeyFrames ? read(content->value, wanted)
                                             : read_static(*text, wanted);
        case Kind::Binding: return if_valid(read_binding(*text, wanted, request_));
        case Kind::Curve:
            if (!request_.allows(Stage::Emitter, markup.name)) return std::nullopt;
            if (as_extension(*text)) break;
            return if_valid(read_curve(*text, wanted, request_));
        default: break;
    }
    return read(content->value, wanted);
}

// <Vector X="0" Y="1.3"/> and <Color R="255" G="128"/>
std::optional<Datum> ValueReader::read_from_axes(const Gathered& gathered,
                                                 const ElementInfo& element, Span span) {
    const bool is_color = element.kind == Kind::Color;
    Term whole{is_color ? Function::Rgba : Function::Vec, is_color ? Type::Color : Type::Vector,
               span};
    using enum Property;
    for (const lang::Property axis : is_color ? std::vector{R, G, B, A} : std::vector{X, Y, Z}) {
        Term part = number_literal(axis == A ? 255 : 0, span);
        if (const RawSetting* given = gathered.find(axis)) {
            if (!has_enough_axes(*given, reading_)) return std::nullopt;
            PropertyInfo rules = is_color ? *given->property : request_.property;
            rules.stage = request_.property.stage;
            ValueReader reader(rules, request_.names, reading_);
            reader.request_.draws = request_.draws;
            part = as_term(reader.read(given->value, lang::Type::Number));
            request_.draws = reader.request_.draws;
        }
        if (!part.valid()) return std::nullopt;
        whole.operands.push_back(std::move(part));
    }
    const double unit = is_color ? 255 : 1;
    if (std::ranges::all_of(whole.operands,
                            [](const Term& t) { return t.as<Term::Literal>() != nullptr; })) {
        Term::Literal literal{};
        for (std::size_t i = 0; i < whole.operands.size(); ++i)
            literal.numbers[i] = whole.operands[i].as<Term::Literal>()->numbers[0] / unit;
        return Term{literal, whole.type, span};
    }
    for (Term& part : whole.operands)
        part = {Function::Divide, lang::Type::Number, span, {part, number_literal(unit, span)}};
    return whole;
}

std::optional<Datum> ValueReader::read_key_spline(const Markup& markup,
                                                  const ElementInfo& element) {
    const Gathered gathered = gather_leaf(markup, element);
    const RawSetting* whole = gathered.find(Property::Value);
    Figure figure{{}, true};
    for (const Property control : {Property::ControlPoint1, Property::ControlPoint2}) {
        if (const RawSetting* part = gathered.find(control); part != nullptr && whole != nullptr)
            return fail(Code::SetTwice, part->value.name,
                        "this KeySpline is given both whole and in parts");
        const Term point = as_term(read_own(gathered, element, control));
        const auto* literal = point.as<Term::Literal>();
        if (!point.valid() || literal == nullptr) return std::nullopt;
        figure.points.emplace_back(literal->numbers[0], literal->numbers[1]);
    }
    return whole != nullptr ? read(whole->value, Type::Points) : Path{{std::move(figure)}};
}

std::optional<Datum> ValueReader::read_easing(const Markup& markup, const ElementInfo& element) {
    const Gathered gathered = gather_leaf(markup, element);
    std::vector<double> numbers;
    for (const PropertyInfo& property : element.own) {
        const Term term = as_term(read_own(gathered, element, property.id));
        if (term.valid()) numbers.push_back(term.as<Term::Literal>()->numbers[0]);
    }
    const auto mode = read_own(gathered, element, Property::EasingMode);
    if (!mode || numbers.size() < element.own.size()) return std::nullopt;
    return make_easing(element.kind, static_cast<EasingMode>(std::get<Keyword>(*mode).index),
                       numbers);
}

std::optional<Datum> ValueReader::read_key_frames(std::span<const Markup> nodes, Span span) {
    const Type type = request_.property.id == Property::ColorKeyFrames ? Type::Color : Type::Number;
    const std::uint32_t draw = request_.next_draw();
    std::vector<KeyFrame> frames;
    for (const Markup& node : nodes) {
        if (auto frame = read_key_frame(node, type)) {
            if (frame->value.as<Term::Range>() != nullptr) frame->value.draw = draw;
            frames.push_back(*std::move(frame));
        }
    }
    if (frames.size() < nodes.size()) return std::nullopt;
    return resolve_key_frames(std::move(frames), type, span);
}

std::optional<KeyFrame> ValueReader::read_key_frame(const Markup& markup, Type type) {
    const ElementInfo* element = identify(markup, reading_.diagnostics);
    if (element == nullptr) return std::nullopt;
    if (element->family != Family::KeyFrame || element->find(Property::Value)->type != type) {
        return fail(Code::Misplaced, markup.name.span,
                    fmt::format("{} cannot stand among {}", element->name, request_.property.name),
                    type == Type::Color ? "use one such as LinearColorKeyFrame"
                                        : "use one such as LinearDoubleKeyFrame");
    }
    const Gathered gathered = gather_leaf(markup, *element);
    const RawSetting* written = gathered.find(Property::Value);
    // Without one it is WPF's default: 0, or transparent black.
    KeyFrame frame{written != nullptr ? as_term(read(written->value, type))
                                      : Term{Term::Literal{}, type, markup.name.span},
                   {},
                   {}};
    const auto time = read_own(gathered, *element, Property::KeyTime);

    if (element->kind == Kind::DiscreteColorKeyFrame ||
        element->kind == Kind::DiscreteDoubleKeyFrame) {
        frame.easing.shape = Easing::Shape::Discrete;
    } else if (gathered.find(Property::EasingFunction) != nullptr) {
        const auto easing = read_own(gathered, *element, Property::EasingFunction);
        if (!easing) return std::nullopt;
        frame.easing = std::get<Easing>(*easing);
    } else if (const RawSetting* spline = gathered.find(Property::KeySpline)) {
        const auto path = read_own(gathered, *element, Property::KeySpline);
        if (!path) return std::nullopt;
        const std::vector<glm::dvec2>& p = std::get<Path>(*path).figures.front().points;
        if (p.size() != 2 || std::min(p[0].x, p[1].x) < 0 || std::max(p[0].x, p[1].x) > 1) {
            return fail(Code::OutOfRange, spline->value.name,
                        "KeySpline needs two points, each with an x from 0 to 1");
        }
        frame.easing = {
            Easing::Shape::Spline, EasingMode::EaseIn, {p[0].x, p[0].y, p[1].x, p[1].y}};
    }
    if (!time || !frame.value.valid()) return std::nullopt;
    frame.time = std::get<KeyTime>(*time);
    return frame;
}

// A property of a key frame, a key spline or an easing, or its default.
std::optional<Datum> ValueReader::read_own(const Gathered& gathered, const ElementInfo& element,
                                           Property property) {
    const PropertyInfo& own = *element.find(property);
    const Text default_text{std::string(own.default_text), {}};
    const RawSetting* given = gathered.find(property);
    ValueReader reader(own, request_.names, reading_);
    reader.request_.dimensions = 2;  // a control point has no z, even in 3D
    return reader.read(given != nullptr ? given->value : RawValue{{}, &default_text});
}

Gathered ValueReader::gather_leaf(const Markup& markup, const ElementInfo& element) {
    Gathered gathered = gather(markup, element, scope_, reading_);
    if (!gathered.children.empty()) {
        fail(Code::Misplaced, gathered.children.front()->name.span,
             fmt::format("no element can stand in {}", element.name));
    }
    return gathered;
}

std::nullopt_t ValueReader::fail(Code code, Span span, std::string message, std::string fix) {
    reading_.diagnostics.report(code, span, std::move(message), std::move(fix));
    return std::nullopt;
}

}  // namespace mote::lang
