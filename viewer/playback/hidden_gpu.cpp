#include "viewer/playback/hidden_gpu.hpp"

namespace mote::viewer {
namespace {

Error no_gpu(const Error& cause) {
    return {cause.code, "--simulation gpu cannot be had: " + cause.message};
}

}  // namespace

Status HiddenGpu::open(const PlayOptions& options) {
    if (options.simulation != Simulation::Gpu) return {};
    Result<Offscreen> opened = Offscreen::open({1, 1});
    if (!opened) return no_gpu(opened.error());
    context_ = *std::move(opened);
    return {};
}

Status check_gpu(const Playback& playback) {
    if (playback.scene().options.simulation != Simulation::Gpu) return {};
    const Status status = playback.world().simulator_status();
    return status ? status : no_gpu(status.error());
}

}  // namespace mote::viewer
