#include "packs/zip.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/core.h>
#include <zip.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/packs/pack.hpp"

namespace cursus::packs {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Null if it is no zip. The archive shares the source.
Archive archive_on(const Source& source, int flags) {
  ensure(source != nullptr, "there is memory for a zip");
  Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
  if (archive) zip_source_keep(source.get());
  return archive;
}

[[noreturn]] void refuse_damaged(std::string_view source) {
  throw Refusal(
      Cause::malformed,
      fmt::format("{} is damaged, or is not all there. Make it again, and send the new one.", source));
}

std::string path_within(zip_t* archive, zip_uint64_t index, std::string_view source) {
  const char* name = zip_get_name(archive, index, 0);
  if (name == nullptr) refuse_damaged(source);
  std::string path = name;
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with('/') || path.find(":/") == 1 || ("/" + path + "/").find("/../") != std::string::npos) {
    throw Refusal(Cause::malformed,
                  fmt::format("{} holds {}, which would lie outside the pack. Zip the pack's own folder.",
                              source, quoted_briefly(path)));
  }
  while (path.starts_with("./")) path.erase(0, 2);
  return path;
}

/// It stops once it has more than `room`, as the size that a zip declares can be false.
std::string content_of(zip_t* archive, zip_uint64_t index, std::size_t room, std::string_view source) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, index, 0),
                                                                zip_fclose);
  if (!file) {
    const int error = zip_error_code_zip(zip_get_error(archive));
    if (error == ZIP_ER_NOPASSWD || error == ZIP_ER_ENCRNOTSUPP)
      throw Refusal(Cause::malformed,
                    fmt::format("{} is locked with a password. Save it without one.", source));
    if (error != ZIP_ER_COMPNOTSUPP) refuse_damaged(source);
    throw Refusal(Cause::malformed,
                  fmt::format("{} is packed in an unusual way. Zip it again, with \"Deflate\".", source));
  }
  std::string content;
  for (std::array<char, 65536> block{}; content.size() <= room;) {
    const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
    if (count < 0) refuse_damaged(source);
    if (count == 0) break;
    content.append(block.data(), static_cast<std::size_t>(count));
  }
  return content;
}

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

Files unzipped(std::string_view bytes, std::string_view source, std::size_t most_megabytes) {
  if (bytes.size() > most_zip_megabytes << 20U)
    throw Refusal(Cause::too_large, fmt::format("{} is too large: over {} MB.", source, most_zip_megabytes));
  const Source buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  const Archive archive = archive_on(buffer, ZIP_RDONLY);
  if (!archive) refuse_damaged(source);
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
  if (count > most_pack_files) {
    throw Refusal(Cause::too_large,
                  fmt::format("{} holds {} files, and the limit is {}.", source, count, most_pack_files));
  }
  Files files;
  std::size_t room = most_megabytes << 20U;
  for (zip_uint64_t index = 0; index < count; ++index) {
    const std::string path = path_within(archive.get(), index, source);
    if (path.empty() || path.ends_with('/')) continue;
    zip_stat_t declared{};
    if (zip_stat_index(archive.get(), index, 0, &declared) != 0) refuse_damaged(source);
    std::string content = declared.size > room ? "" : content_of(archive.get(), index, room, source);
    if (declared.size > room || content.size() > room) {
      throw Refusal(Cause::too_large,
                    fmt::format("{} is too large: it unpacks to over {} MB.", source, most_megabytes));
    }
    room -= content.size();
    if (!files.emplace(path, std::move(content)).second)
      throw Refusal(Cause::malformed,
                    fmt::format("{} holds {} twice. Keep one.", source, quoted_briefly(path)));
  }
  return files;
}

std::string zipped(const Files& files) {
  constexpr time_t some_day = 946728000;  // noon on 1 January 2000
  const Source buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive = archive_on(buffer, ZIP_TRUNCATE);
  ensure(archive != nullptr, "a zip can be begun");
  for (const auto& [name, content] : files) {
    const zip_int64_t index = zip_file_add(
        archive.get(), name.c_str(), zip_source_buffer(archive.get(), content.data(), content.size(), 0), 0);
    ensure(index >= 0, "a file can be zipped");
    zip_file_set_mtime(archive.get(), static_cast<zip_uint64_t>(index), some_day, 0);
  }
  ensure(zip_close(archive.release()) == 0 && zip_source_open(buffer.get()) == 0, "a zip can be finished");
  std::string bytes;
  std::array<char, 65536> block{};
  for (zip_int64_t count = 0; (count = zip_source_read(buffer.get(), block.data(), block.size())) > 0;)
    bytes.append(block.data(), static_cast<std::size_t>(count));
  zip_source_close(buffer.get());
  return bytes;
}

}  // namespace cursus::packs
