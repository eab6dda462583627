#include "viewer/output.hpp"

#include <cerrno>
#include <utility>

#include "viewer/platform.hpp"

namespace mote::viewer {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

Output::Output(const fs::path& file)
    : name_(file.empty() ? "to standard output" : "'" + file.string() + "'") {
    if (file.empty()) {
        stream_ = stdout;
        return;
    }
    std::error_code ignored;
    const fs::file_status existing = fs::status(file, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        stream_ = std::fopen(file.c_str(), "wb");
    } else {
        target_ = fs::exists(existing) ? fs::canonical(file, ignored)
                                       : file;  // through a link, not over it
        const fs::path temporary =
            target_.parent_path() / (".mote-" + std::to_string(process_id()) + '-' +
                                     target_.filename().string().substr(0, 200));
        stream_ = std::fopen(temporary.c_str(), "wbx");
        if (stream_ != nullptr) temporary_ = temporary;
    }
    if (stream_ == nullptr)
        note_failure(errno == ENOENT ? "its folder does not exist" : last_error());
    if (!temporary_.empty() && fs::exists(existing))
        fs::permissions(temporary_, existing.permissions(), ignored);
}

Output::~Output() {
    if (stream_ != nullptr && stream_ != stdout) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void Output::write(std::span<const std::byte> bytes) {
    if (failure_.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
        note_failure(last_error());
}

Status Output::flush() {
    if (failure_.empty() && stream_ != nullptr && std::fflush(stream_) != 0)
        note_failure(last_error());
    if (failure_.empty()) return {};
    return Error{ErrorCode::Unreadable, "cannot write " + name_ + ": " + failure_};
}

Status Output::commit() {
    if (flush() && stream_ != stdout && std::fclose(std::exchange(stream_, nullptr)) != 0)
        note_failure(last_error());
    if (failure_.empty() && !temporary_.empty()) {
        std::error_code failure;
        fs::rename(temporary_, target_, failure);
        if (failure) note_failure(failure.message());
    }
    return flush();
}

void Output::note_failure(std::string cause) {
    if (failure_.empty()) failure_ = std::move(cause);
}

Status check_not_an_input(const fs::path& output, std::span<const fs::path> inputs) {
    for (const fs::path& input : inputs) {
        std::error_code ignored;
        if (fs::equivalent(output, input, ignored)) {
            return Error{
                ErrorCode::InvalidArgument,
                "'" + output.string() + "' is an input of this command, and would be overwritten"};
        }
    }
    return {};
}

std::string extension_of(const fs::path& file) {
    std::string extension = file.extension().string();
    for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return extension;
}

}  // namespace mote::viewer
