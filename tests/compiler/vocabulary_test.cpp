// The language may not use the runtime, so each says these things for itself.
#include "lang/vocabulary/vocabulary.hpp"

#include "runtime/graph/graph.hpp"
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

const lang::PropertyInfo& row_of(lang::Kind element, lang::Property property) {
    return *lang::info(element).find(property);
}

// Whether the compiler may cast the property's keywords to these enumerators.
template <class Enum>
bool spells(const lang::PropertyInfo& property,
            std::initializer_list<std::pair<std::string_view, Enum>> meanings) {
    return meanings.size() == property.keywords.size() &&
           std::ranges::all_of(meanings, [&property](const auto& meaning) {
               return property.keywords.at(static_cast<std::size_t>(meaning.second)) ==
                      meaning.first;
           });
}

}  // namespace

TEST_CASE("The vocabulary's ranges end at the graph's limits") {
    using lang::Kind;
    using lang::Property;
    namespace limits = graph::limits;
    for (const Property count : {Property::Burst, Property::MaxParticles, Property::Population})
        CHECK(row_of(Kind::PointEmitter, count).max == limits::particles);
    CHECK(row_of(Kind::Burst, Property::Count).max == limits::particles);
    CHECK(row_of(Kind::PointEmitter, Property::Rate).max == limits::rate);
    CHECK(row_of(Kind::Effect, Property::Width).max == limits::texture_side);
    CHECK(row_of(Kind::BranchEmitter, Property::Depth).max + 1 == limits::members);
    CHECK(graph::to_flicks(row_of(Kind::Trail, Property::Time).max) == limits::longest_trail);
    CHECK(graph::to_flicks(row_of(Kind::Burst, Property::Interval).min) == limits::shortest_period);
    const lang::PropertyInfo& step_rate = row_of(Kind::Effect, Property::StepRate);
    CHECK(graph::to_flicks(1 / step_rate.max) == limits::shortest_period);
    CHECK(graph::to_flicks(1 / step_rate.min) == limits::longest_step);
}

TEST_CASE("The vocabulary's keywords are in the order of the runtime's enumerators") {
    using lang::Kind;
    using lang::Property;
    for (const Kind blended : {Kind::PointEmitter, Kind::Trail}) {
        CHECK(spells<BlendMode>(row_of(blended, Property::Blend),
                                {{"Alpha", BlendMode::Alpha},
                                 {"Add", BlendMode::Add},
                                 {"Multiply", BlendMode::Multiply},
                                 {"Screen", BlendMode::Screen},
                                 {"Subtract", BlendMode::Subtract}}));
    }
    CHECK(spells<Filter>(row_of(Kind::PointEmitter, Property::Filter),
                         {{"Smooth", Filter::Smooth}, {"Nearest", Filter::Nearest}}));
    CHECK(spells<graph::Sort>(row_of(Kind::PointEmitter, Property::Sort),
                              {{"Oldest", graph::Sort::Oldest},
                               {"Newest", graph::Sort::Newest},
                               {"Y", graph::Sort::Y},
                               {"Depth", graph::Sort::Depth}}));
    CHECK(spells<graph::Response>(row_of(Kind::PlaneCollider, Property::Response),
                                  {{"Bounce", graph::Response::Bounce},
                                   {"Stick", graph::Response::Stick},
                                   {"Kill", graph::Response::Kill}}));
    CHECK(spells<ValueType>(row_of(Kind::Parameter, Property::Type), {{"Number", ValueType::Number},
                                                                      {"Vector", ValueType::Vector},
                                                                      {"Color", ValueType::Color},
                                                                      {"Bool", ValueType::Bool}}));
    CHECK(spells<ParameterScope>(
        row_of(Kind::Parameter, Property::Scope),
        {{"Instance", ParameterScope::Instance}, {"World", ParameterScope::World}}));
}

}  // namespace mote::test
