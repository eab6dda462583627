#include "viewer/formats/video.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "system/process.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

constexpr std::array video_formats{
    VideoFormat{".mp4", FileKind::Mp4, "-c:v libx264 -crf 17 -movflags +faststart -f mp4",
                "yuv420p", "", "iec61966-2-1"},
    VideoFormat{".webm", FileKind::Webm, "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -f webm",
                "yuv420p", "yuva420p", "iec61966-2-1"},
    // ProRes has no code for sRGB. Of those that it defines, BT.709's is the nearest.
    VideoFormat{".mov", FileKind::Mov, "-c:v prores_ks -profile:v 4444 -f mov", "yuv444p10le",
                "yuva444p10le", "bt709"},
};

// It writes to the open file that it is given as its standard output, and never learns the user's
// name for it, which it might read as an option or an address.
std::vector<std::string> ffmpeg_command(const Clip& clip, const VideoFormat& format,
                                        std::FILE* output) {
    const Color edge = clip.background;
    std::istringstream line(fmt::format(
        "ffmpeg -loglevel error -xerror -nostdin -y "
        "-f rawvideo -pixel_format rgba -video_size {}x{} -framerate {} -i pipe:0 "
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x{:02X}{:02X}{:02X}{:02X},format=rgba,"
        "scale=out_color_matrix=bt709:flags=accurate_rnd,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc={} "
        "-pix_fmt {} {}",
        clip.size.x, clip.size.y, clip.fps, edge.r, edge.g, edge.b, edge.a, format.transfer,
        clip.is_opaque() ? format.opaque_pixels : format.clear_pixels, format.encoder));
    std::vector<std::string> words;
    for (std::string word; line >> word;) words.push_back(word);
    words.push_back("file:" + system::name_of_standard_output(output));
    return words;
}

}  // namespace

const VideoFormat* find_video_format(const std::filesystem::path& file) {
    const auto found =
        std::ranges::find(video_formats, extension_of(file), &VideoFormat::extension);
    return found == video_formats.end() ? nullptr : &*found;
}

Status write_video(const Clip& clip, const VideoFormat& format, const std::filesystem::path& file,
                   const Overwrite& overwrite) {
    if (!clip.is_opaque() && format.clear_pixels.empty()) {
        return Error{ErrorCode::InvalidArgument,
                     fmt::format("a {} has no transparency; write a .webm or a .mov, or give an "
                                 "opaque --background",
                                 format.extension)};
    }
    Output output(file, format.kind, overwrite);
    if (Status opened = output.flush(); !opened) return opened;
    Result<system::Subprocess> ffmpeg =
        system::Subprocess::start(ffmpeg_command(clip, format, output.stream()), output.stream());
    if (!ffmpeg) {
        return Error{ErrorCode::Unreadable,
                     ffmpeg.error().message + ". Video needs it; on Debian, install ffmpeg"};
    }
    Status status = clip.play("encoding", [&ffmpeg](std::uint32_t, const Picture& picture) {
        return ffmpeg->feed(std::as_bytes(std::span(picture.pixels)));
    });
    if (status) status = ffmpeg->finish();
    if (!status) output.abandon(status.error().message);
    return output.commit();
}

}  // namespace mote::viewer
