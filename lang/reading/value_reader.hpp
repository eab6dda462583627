// Reads one property's value, whether it is written as text, as elements or as a resource.
#pragma once

#include "lang/reading/gather.hpp"
#include "lang/reading/key_times.hpp"

namespace mote::lang {

class ValueReader {
public:
    ValueReader(const PropertyInfo& property, Names& names, Reading& reading);
    ValueReader(const ValueReader&) = delete;
    ValueReader& operator=(const ValueReader&) = delete;

    // Nothing if it has reported a mistake. Key frames give a curve.
    std::optional<Datum> read(const RawValue& value) {
        return read(value, request_.actual(request_.property.type));
    }
    std::optional<Datum> read(const RawValue& value, Type wanted);

private:
    std::optional<Datum> read_text(Slice text, Type wanted);
    std::optional<Datum> read_fixed_text(Slice text);
    std::optional<Datum> read_palette(Slice text);
    std::optional<Datum> read_image_choice(Slice inside);
    std::optional<Datum> read_resource(Slice key, Type wanted);
    std::optional<Datum> read_node(const Markup& markup, const ElementInfo& element, Type wanted,
                                   Span used_at);
    std::optional<Datum> read_value_element(const Markup& markup, const ElementInfo& element,
                                            Type wanted);
    std::optional<Datum> read_from_axes(const Gathered& gathered, const ElementInfo& element,
                                        Span span);
    std::optional<Datum> read_static(Slice member, Type wanted);
    std::optional<Datum> read_key_spline(const Markup& markup, const ElementInfo& element);
    std::optional<Datum> read_easing(const Markup& markup, const ElementInfo& element);
    std::optional<Datum> read_key_frames(std::span<const Markup> nodes, Span span);
    std::optional<KeyFrame> read_key_frame(const Markup& markup, Type type);
    std::optional<Datum> read_own(const Gathered& gathered, const ElementInfo& element,
                                  Property property);
    Gathered gather_leaf(const Markup& markup, const ElementInfo& element);
    std::nullopt_t fail(Code code, Span span, std::string message, std::string fix = {});

    Reading& reading_;
    Request request_;
    Dictionary* scope_ = nullptr;
};

}  // namespace mote::lang
