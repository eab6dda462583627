#include "compiler/lowering/events.hpp"

#include <algorithm>

#include "compiler/lowering/colliders.hpp"
#include "compiler/lowering/terms.hpp"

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
    EventLowering(Job& job, Newborn& newborn, const Course& course, const Appearance& appearance)
        : job_(job),
          arena_(job.arena()),
          appearance_(appearance),
          now_(job, newborn, course.now),
          stepping_(job, newborn, course.at_step) {}

    void lower(const Element& element, ElementPath path) {
        if (job_.draft.emitter.events.size() == graph::limits::events) {
            return job_.diagnostics.report(
                lang::Code::Limit, element.span,
                fmt::format("an emitter may have at most {} events", graph::limits::events));
        }
        graph::Event event{occasion_of(element.kind())};
        if (element.given(Property::Event))
            event.name =
                job_.signals.events.place_of(element.get<lang::Text>(Property::Event).chars);
        if (element.given(Property::Collider))
            event.collider = find_collider(element.get<lang::Text>(Property::Collider).chars);

        // Each occasion has draws of its own, by its number: its time may be rounded either way.
        Scalar number = constant_bits(arena_, 0);
        if (event.recurs()) {
            event.counter = job_.draft.next_column();
            number = job_.draft.add_column(number);
        }
        Site site = now_.site().within(path);
        site.key = hash(hash(site.key, constant_bits(arena_, path.word())),
                        hash(number, constant_bits(arena_, path.word(1))));
        Roots report;
        event.usual = static_cast<float>(event.occasion == Occasion::Life
                                             ? lower_rate(element, path, site, report)
                                             : lower_count(element, site, report));
        report.set(Sink::Parent, appearance_.position, Inherited::position);
        report.set(Sink::Parent, appearance_.velocity, Inherited::velocity);
        if (event.occasion == Occasion::Collision) {
            report.set(Sink::Parent,
                       normalize(job_.storage_to_world().apply_to_normal(
                           input_vector(arena_, Input::Normal))),
                       Inherited::normal);
        }
        const auto child = element.given(Property::Emit)
                               ? job_.siblings.find(element.get<lang::Text>(Property::Emit).chars)
                               : job_.siblings.end();
        if (child != job_.siblings.end()) {
            event.child = child->second.number;
            report.set(Sink::Key, site.key);
            bequeath(*child->second.element, report);
        }
        job_.draft.emitter.events.push_back(std::move(event));
        job_.draft.reports.push_back(std::move(report));
    }

private:
    std::optional<std::uint32_t> find_collider(const std::string& name) const {
        const std::vector<PlacedCollider> all = colliders_of(job_);
        for (auto i = static_cast<std::uint32_t>(all.size()); i-- > 0;) {
            if (all[i].element->name() == name) return i;
        }
        return std::nullopt;
    }

    static double typical(Scalar value) {
        return value.usual().high < 50'000 ? value.usual().middle(1)
                                           : std::max(value.usual().low, 1.0);
    }

    // Both return the usual number of children.
    static double lower_count(const Element& element, const Site& site, Roots& report) {
        const Scalar count = lower_number(element, Property::Count, site);
        const Scalar chance = lower_number(element, Property::Probability, site);
        // Half a child is none, but the game is still told.
        report.set(Sink::Count, chance.bounds().is(1)
                                    ? max(count, 0.5)
                                    : max(count, 0.5) * less(site.draw("chance"), chance));
        return typical(count) * chance.usual().high;
    }

    double lower_rate(const Element& element, ElementPath path, const Site& at_event,
                      Roots& report) {
        const Site site = stepping_.site().within(path);
        const auto given = [&](Property property) {
            return element.given(property) ? lower_number(element, property, site) : site.number(0);
        };
        const Scalar speed = length(
            site.frame().undo_for_vector(job_.velocity_in_world(stepping_.drawn_velocity())));
        job_.draft.step.set(Sink::EventRate,
                            given(Property::Rate) + speed * given(Property::RatePerDistance),
                            static_cast<std::uint32_t>(job_.draft.emitter.events.size()));
        report.set(Sink::Count, at_event.number(1));
        const double usual_speed = arena_.axes() == 2 ? 200 : 4;
        return typical(given(Property::Rate)) +
               usual_speed * typical(given(Property::RatePerDistance));
    }

    void bequeath(const Element& child, Roots& report) {
        if (!child.parent_read_at) return;
        const auto give = [&report](const Quantity& value, std::size_t first) {
            for (std::size_t i = 0; i < value.size; ++i)
                report.set(Sink::Parent, value[i], static_cast<std::uint32_t>(first + i));
        };
        give(appearance_.color, Inherited::color);
        give(appearance_.own_size, Inherited::size);
        const std::vector<Element>& parts = job_.emitter.children;
        for (std::size_t i = 0; i < child.inherited.size(); ++i) {
            const auto variable = std::ranges::find_if(parts, [&](const Element& part) {
                return part.family() == lang::Family::Variable && part.name() == child.inherited[i];
            });
            if (variable != parts.end())
                give(now_.variable(static_cast<std::size_t>(variable - parts.begin())),
                     Inherited::variables + 4 * i);
        }
    }

    Job& job_;
    Arena& arena_;
    const Appearance& appearance_;
    Living now_, stepping_;
};

}  // namespace

void lower_events(Job& job, Newborn& newborn, const Course& course, const Appearance& appearance) {
    EventLowering lowering(job, newborn, course, appearance);
    for_each_child(
        job.emitter, lang::Family::Event, job.path,
        [&lowering](const Element& event, ElementPath path) { lowering.lower(event, path); });
}

}  // namespace mote::compiler
