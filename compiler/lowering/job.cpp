#include "compiler/lowering/job.hpp"

#include "compiler/lowering/terms.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using graph::Input;

Site site_for(const Job& job, Scalar identity, lang::Stage stage, Subject& particle) {
    Site site = job.site();
    // With one round, two seeds could give the same particles in another order.
    const Scalar second = hash(site.key, constant_bits(job.arena(), job.path.word(1)));
    site.key = hash(hash(identity, site.key), second);
    site.stage = stage;
    site.particle = &particle;
    return site;
}

}  // namespace

Site Job::site(double time_shift) const {
    Site site = Site::of_instance(arena(), scope, path);
    site.emitter = &emitter;
    site.time_shift = time_shift;
    return site;
}

Site Job::particle_site(lang::Stage stage, Subject& particle) const {
    Scalar identity = input(arena(), emitter.is_child ? Input::Kin : Input::Id);
    if (emitter.is_child && draft.emitter.springs)
        identity = hash(hash(input(arena(), Input::Member), constant_bits(arena(), path.word(2))),
                        identity);
    return site_for(*this, identity, stage, particle);
}

Site Job::group_site(Subject& particle) const {
    if (!draft.emitter.springs) return particle_site(lang::Stage::Birth, particle);
    return site_for(*this, hash(input(arena(), Input::Kin), constant_bits(arena(), path.word(3))),
                    lang::Stage::Birth, particle);
}

Vector Job::velocity_in_world(Vector stored) const {
    const Vector moving = storage_to_world().apply_to_vector(stored);
    return is_local() || is_attached() ? moving + input_vector(arena(), Input::Travel) : moving;
}

Vector Job::place(double time_shift) const {
    Site of_system = Site::of_instance(arena(), scope, system_path);
    of_system.time_shift = time_shift;
    const Vector centre =
        emitter.is_child
            ? lower_inherited({Term::Inherited::Position, 0}, lang::Type::Vector, site()).vector()
            : lower_vector(system, Property::Position, of_system);
    return centre + lower_vector(emitter, Property::Position, site(time_shift));
}

}  // namespace mote::compiler
