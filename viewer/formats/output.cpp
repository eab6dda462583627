#include "viewer/formats/output.hpp"

#include <cerrno>
#include <random>
#include <utility>

#include "system/paths.hpp"
#include "viewer/platform/letters.hpp"

namespace mote::viewer {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

Output::Output(const fs::path& file, FileKind kind, const Overwrite& overwrite)
    : name_(file.empty() ? "to standard output" : "'" + to_text(file) + "'") {
    if (file.empty()) {
        stream_ = stdout;
        return;
    }
    permission_ = overwrite.check(file, kind);
    if (!permission_) {
        abandon(permission_.error().message);
        return;
    }
    std::error_code ignored;
    const fs::file_status existing = fs::status(file, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        stream_ = system::open_to_write(file, system::Opening::Existing);
    } else {
        target_ = fs::exists(existing) ? fs::canonical(file, ignored)
                                       : file;  // through a link, not over it
        // Random, since process numbers repeat between machines that share a folder.
        temporary_.emplace(target_.parent_path() /
                           (".mote-" + std::to_string(std::random_device()()) + ".part"));
        stream_ = system::open_to_write(temporary_->path(), system::Opening::New);
    }
    if (stream_ == nullptr) {
        abandon(errno == ENOENT ? "its folder does not exist" : last_error());
    } else if (temporary_ && fs::exists(existing)) {
        fs::permissions(temporary_->path(), existing.permissions(), ignored);
    }
}

Output::~Output() {
    if (stream_ != nullptr && stream_ != stdout) static_cast<void>(std::fclose(stream_));
}

void Output::write(std::span<const std::byte> bytes) {
    if (bytes.size() > limit_ - size_) abandon(cause_past_limit_);
    if (!failure_.empty() || bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) abandon(last_error());
    size_ += bytes.size();
}

void Output::limit_to(std::uint64_t bytes, std::string cause) {
    limit_ = std::max(bytes, size_);
    cause_past_limit_ = std::move(cause);
}

Status Output::flush() {
    if (!permission_) return permission_;
    if (failure_.empty() && stream_ != nullptr && std::fflush(stream_) != 0) abandon(last_error());
    if (failure_.empty()) return {};
    return Error{ErrorCode::Unreadable, "cannot write " + name_ + ": " + failure_};
}

Status Output::commit() {
    if (flush() && stream_ != stdout && std::fclose(std::exchange(stream_, nullptr)) != 0)
        abandon(last_error());
    if (failure_.empty() && temporary_) {
        std::error_code failure;
        fs::rename(temporary_->path(), target_, failure);
        if (failure) abandon(failure.message());
    }
    return flush();
}

void Output::abandon(std::string cause) {
    if (failure_.empty()) failure_ = std::move(cause);
}

Status write_text(std::string_view text, const fs::path& file, FileKind kind,
                  const Overwrite& overwrite) {
    Output output(file, kind, overwrite);
    output.write(text);
    return output.commit();
}

Status write_text(std::string_view text) { return write_text(text, {}, FileKind::Editable, {}); }

std::string extension_of(const fs::path& file) { return lower_case(to_text(file.extension())); }

bool is_named_as_source(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".xml" || extension == ".xaml";
}

}  // namespace mote::viewer
