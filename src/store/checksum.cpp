#include "store/checksum.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "cursus/core/digest.hpp"

namespace cursus::store {
namespace {

constexpr std::uintmax_t least_page_bytes = 512;
/// SQLite counts its writes twice in the file's header, at these offsets (sqlite.org/fileformat.html).
constexpr std::uintmax_t change_counter_at = 24;
constexpr std::uintmax_t counter_copy_at = 92;
constexpr std::size_t counter_bytes = 4;
/// The counter as it was, and the digest in hex.
constexpr std::size_t trailer_bytes = counter_bytes + 2 * sizeof(Digest);

std::string bytes_at(std::ifstream& file, std::uintmax_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(count));
  return bytes;
}

/// A block at a time, as the file may not fit in memory.
std::string trailer_for(std::ifstream& file, std::uintmax_t size) {
  constexpr std::uintmax_t block = 1U << 20U;
  Digest digest{};
  for (std::uintmax_t offset = 0; offset < size; offset += block)
    digest = hmac_sha256(digest, bytes_at(file, offset, std::min(block, size - offset)));
  return bytes_at(file, change_counter_at, counter_bytes) + to_hex(digest);
}

}  // namespace

void add_checksum(const std::string& file) {
  std::ifstream pages(file, std::ios::binary);
  const std::string trailer = trailer_for(pages, std::filesystem::file_size(file));
  const int end = ::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  const bool written = pages && end >= 0 &&
                       ::write(end, trailer.data(), trailer.size()) == std::ssize(trailer) &&
                       ::fsync(end) == 0;
  const int error = errno;
  if (end >= 0) ::close(end);
  if (!written) throw std::system_error(error, std::generic_category());
}

bool fails_checksum(const std::string& file) {
  // A database in use has whole pages, and is not opened: closing it here would drop SQLite's locks on it.
  const std::uintmax_t size = std::filesystem::file_size(file);
  if (size < least_page_bytes || size % least_page_bytes != trailer_bytes) return false;
  std::ifstream pages(file, std::ios::binary);
  const std::string trailer = bytes_at(pages, size - trailer_bytes, trailer_bytes);
  const std::string counter = bytes_at(pages, change_counter_at, counter_bytes);
  const bool by_sqlite =
      counter == bytes_at(pages, counter_copy_at, counter_bytes) && !trailer.starts_with(counter);
  return pages && !by_sqlite && trailer != trailer_for(pages, size - trailer_bytes);
}

}  // namespace cursus::store
