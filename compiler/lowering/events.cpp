#include "compiler/lowering/sampled_shapes.hpp"
#include "compiler/lowering/stages.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using graph::Inherited;
using graph::Input;
using graph::Occasion;
using graph::Sink;

Occasion occasion_of(lang::Kind kind) {
    if (kind == lang::Kind::OnBirth) return Occasion::Birth;
    if (kind == lang::Kind::OnDeath) return Occasion::Death;
    return kind == lang::Kind::OnCollide ? Occasion::Collision : Occasion::Life;
}

class EventLowering {
public:
    EventLowering(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory,
                  const Appearance& appearance)
        : lowering_(lowering),
          arena_(lowering.arena()),
          appearance_(appearance),
          now_(lowering, newborn, trajectory.now),
          stepping_(lowering, newborn, trajectory.at_step) {}

    void lower(const Element& element, ElementPath path) {
        graph::Event event{occasion_of(element.kind())};
        if (element.given(Property::Event))
            event.name =
                lowering_.signals.events.place_of(element.get<lang::Text>(Property::Event).chars);
        if (element.given(Property::Collider))
            event.collider = find_collider(element.get<lang::Text>(Property::Collider).chars);

        // Each occasion has draws of its own, by its number: its time may be rounded either way.
        Scalar number = constant_bits(arena_, 0);
        if (event.recurs()) {
            event.counter = lowering_.draft.next_column();
            number = lowering_.draft.add_column(number);
        }
        TermContext context = now_.context().within(path);
        context.key = hash(hash(context.key, constant_bits(arena_, path.word())),
                           hash(number, constant_bits(arena_, path.word(1))));
        Program& report = event.report;
        event.usual = static_cast<float>(event.occasion == Occasion::Life
                                             ? lower_rate(element, path, context, report)
                                             : lower_count(element, context, report));
        if (element.given(Property::Value))
            add_output(report, Sink::Value, lower_number(element, Property::Value, context));
        event.may_thin = event.name && element.flag(Property::MayThin);
        add_output(report, Sink::Parent, appearance_.position, Inherited::position);
        add_output(report, Sink::Parent, appearance_.velocity, Inherited::velocity);
        if (event.occasion == Occasion::Collision) {
            add_output(report, Sink::Parent,
                       normalize(lowering_.storage_to_world().apply_to_normal(
                           input_vector(arena_, Input::Normal))),
                       Inherited::normal);
        }
        if (const auto* child = child_of(element)) {
            (child->element->included ? event.nest : event.child) = child->number;
            if (element.given(Property::Delay)) {
                const Scalar delay = lower_number(element, Property::Delay, context);
                add_output(report, Sink::Delay, delay);
                event.longest_delay = std::min(
                    graph::to_flicks(graph::intended(delay.bounds().high)), graph::longest_delay);
            }
            add_output(report, Sink::Key, context.key);
            pass_on_to(*child->element, report);
        }
        lowering_.draft.emitter.events.push_back(std::move(event));
    }

private:
    std::optional<std::uint32_t> find_collider(const std::string& name) const {
        const std::vector<PlacedCollider> all = colliders_of(lowering_);
        for (auto i = static_cast<std::uint32_t>(all.size()); i-- > 0;) {
            if (all[i].element->name() == name) return i;
        }
        return std::nullopt;
    }

    const Sibling* child_of(const Element& event) const {
        if (!event.given(Property::Emit)) return nullptr;
        const auto found = lowering_.siblings.find(event.get<lang::Text>(Property::Emit).chars);
        return found != lowering_.siblings.end() ? &found->second : nullptr;
    }

    // So that a sprite falls apart whole, as it does when it is no child.
    std::optional<double> even_places_of_child(const Element& event) const {
        const auto* child = child_of(event);
        if (child == nullptr || lowering_.diagnostics.has_errors()) return std::nullopt;
        const Element& emitter = *child->element;
        if (emitter.kind() != lang::Kind::ImageEmitter && emitter.kind() != lang::Kind::MeshEmitter)
            return std::nullopt;
        if (!emitter.given(Property::Along) ||
            emitter.term(Property::Along).as<Term::Keyword>() == nullptr)
            return std::nullopt;
        return count_places(lowering_, emitter);
    }

    static double typical(Scalar value) {
        return value.usual().high < 50'000 ? value.usual().middle(1)
                                           : std::max(value.usual().low, 1.0);
    }

    // Both return the usual number of children.
    double lower_count(const Element& element, const TermContext& context, Program& report) const {
        const std::optional<double> places =
            element.given(Property::Count) ? std::nullopt : even_places_of_child(element);
        const Scalar count =
            places ? context.number(*places) : lower_number(element, Property::Count, context);
        const Scalar chance = lower_number(element, Property::Probability, context);
        // Half a child is none, but the game is still told.
        add_output(report, Sink::Count,
                   chance.bounds().is(1) ? max(count, 0.5)
                                         : max(count, 0.5) * less(context.draw("chance"), chance));
        return typical(count) * chance.usual().high;
    }

    double lower_rate(const Element& element, ElementPath path, const TermContext& at_event,
                      Program& report) {
        const TermContext context = stepping_.context().within(path);
        const auto given = [&](Property property) {
            return element.given(property) ? lower_number(element, property, context)
                                           : context.number(0);
        };
        const Scalar speed = length(context.frame().undo_for_vector(
            lowering_.velocity_in_world(stepping_.drawn_velocity())));
        add_output(lowering_.draft.emitter.step, Sink::EventRate,
                   given(Property::Rate) + speed * given(Property::RatePerDistance),
                   static_cast<std::uint32_t>(lowering_.draft.emitter.events.size()));
        add_output(report, Sink::Count, at_event.number(1));
        const double usual_speed = arena_.axes() == 2 ? 200 : 4;
        return typical(given(Property::Rate)) +
               usual_speed * typical(given(Property::RatePerDistance));
    }

    void pass_on_to(const Element& child, Program& report) {
        if (!child.parent_read_at) return;
        const auto give = [&report](const Quantity& value, std::size_t first) {
            for (std::size_t i = 0; i < value.size; ++i)
                add_output(report, Sink::Parent, value[i], static_cast<std::uint32_t>(first + i));
        };
        give(appearance_.color, Inherited::color);
        give(appearance_.own_size, Inherited::size);
        const std::vector<Element>& parts = lowering_.emitter.children;
        for (std::size_t i = 0; i < child.inherited.size(); ++i) {
            const auto variable = std::ranges::find_if(parts, [&](const Element& part) {
                return part.family() == lang::Family::Variable && part.name() == child.inherited[i];
            });
            if (variable != parts.end())
                give(now_.variable(static_cast<std::size_t>(variable - parts.begin())),
                     Inherited::variables + 4 * i);
        }
    }

    EmitterLowering& lowering_;
    Arena& arena_;
    const Appearance& appearance_;
    Living now_, stepping_;
};

}  // namespace

void lower_events(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory,
                  const Appearance& appearance) {
    EventLowering events(lowering, newborn, trajectory, appearance);
    for_each_child(
        lowering.emitter, lang::Family::Event, lowering.path,
        [&events](const Element& event, ElementPath path) { events.lower(event, path); });
}

}  // namespace mote::compiler
