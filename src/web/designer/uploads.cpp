#include "web/designer/uploads.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/packs/pack.hpp"

namespace cursus::web {

Uploads::Upload& Uploads::extended(const std::string& id, std::size_t offset, std::string_view piece) {
  constexpr std::size_t most_at_once = 3;
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(uploads_, [&](const auto& one) { return now - one.second.heard > std::chrono::minutes(5); });
  if (offset > (uploads_.contains(id) ? uploads_.at(id).bytes.size() : 0))
    throw Refusal(Cause::not_found, "A part of the upload did not arrive. Try it again.");
  if (offset + piece.size() > packs::most_zip_megabytes << 20U) {
    uploads_.erase(id);
    throw Refusal(Cause::too_large,
                  fmt::format("An upload can have {} MB at most.", packs::most_zip_megabytes));
  }
  if (!uploads_.contains(id) && uploads_.size() == most_at_once)
    uploads_.erase(std::ranges::min_element(uploads_, {}, [](const auto& one) { return one.second.heard; }));
  Upload& upload = uploads_[id];
  upload.bytes.replace(offset, piece.size(), piece);
  upload.heard = now;
  return upload;
}

void Uploads::add(const std::string& id, std::size_t offset, std::string_view piece) {
  const std::lock_guard guard(mutex_);
  extended(id, offset, piece);
}

std::string Uploads::finish(const std::string& id, std::size_t offset, std::string_view piece) {
  if (offset == 0) return std::string(piece);
  const std::lock_guard guard(mutex_);
  std::string whole = std::move(extended(id, offset, piece).bytes);
  uploads_.erase(id);
  return whole;
}

}  // namespace cursus::web
