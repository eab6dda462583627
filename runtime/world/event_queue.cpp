#include "runtime/world/event_queue.hpp"

namespace mote::world {

void EventQueue::add_messages(Playing& playing) {
    simulation::Instance& instance = playing.instance;
    for (const simulation::Message& message : instance.sorted_messages()) {
        const graph::Flicks time = instance.since_spawn(message.time);
        const simulation::Controls& controls = instance.controls();
        const Event event{EventKind::Authored,
                          playing.handle,
                          playing.user_data,
                          graph::to_seconds(time),
                          controls.place_in_game(message.position),
                          {},
                          message.emitter,
                          message.id,
                          controls.terms.to_game(message.velocity),
                          controls.terms.direction_to_game(message.normal),
                          message.value};
        pending_.push_back({event, instance.plan(), message.name});
    }
    instance.forget_messages();
}

void EventQueue::add_finished(const Playing& playing) {
    const simulation::Instance& instance = playing.instance;
    pending_.push_back({{EventKind::Finished, playing.handle, playing.user_data,
                         graph::to_seconds(instance.time()), instance.place()}});
}

void EventQueue::shift(glm::vec3 offset) {
    for (Entry& entry : pending_) entry.event.position += offset;
}

void EventQueue::publish() {
    sent_.swap(pending_);
    pending_.clear();
    published_.clear();
    for (const Entry& entry : sent_) {
        Event& event = published_.emplace_back(entry.event);
        event.kind = entry.effect ? EventKind::Authored : EventKind::Finished;
        event.name = entry.effect ? std::string_view(entry.effect->graph.events[entry.name]) : "";
    }
}

}  // namespace mote::world
