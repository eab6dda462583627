#include "compiler/lowering/job.hpp"

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {

Site Job::site(double time_shift) const {
    Site site = Site::of_instance(arena(), scope, path);
    site.emitter = &emitter;
    site.time_shift = time_shift;
    return site;
}

Site Job::particle_site(lang::Stage stage, Subject& particle) const {
    Site site = this->site();
    // With one round, two seeds could give the same particles in another order.
    const Scalar second = hash(site.key, constant_bits(arena(), path.word(1)));
    site.key = hash(hash(input(arena(), graph::Input::Id), site.key), second);
    site.stage = stage;
    site.particle = &particle;
    return site;
}

Vector Job::place(double time_shift) const {
    Site of_system = Site::of_instance(arena(), scope, system_path);
    of_system.time_shift = time_shift;
    return lower_vector(system, Property::Position, of_system) +
           lower_vector(emitter, Property::Position, site(time_shift));
}

}  // namespace mote::compiler
