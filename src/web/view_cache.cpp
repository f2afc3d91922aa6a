#include "web/view_cache.hpp"

#include "cursus/host/views.hpp"
#include "web/api_json.hpp"

namespace cursus::web {
namespace {

std::string key_of_token(std::string_view token) {
  const Digest hash = sha256(token);
  return {hash.begin(), hash.end()};
}

}  // namespace

std::shared_ptr<const ViewCache::Kept> ViewCache::if_unchanged(std::string_view token, store::Instant as_of) {
  auto kept = find(key_of_token(token));
  if (!kept || !kept->version || kept->version != host_.version(kept->caller.campaign, as_of)) return nullptr;
  return kept;
}

std::shared_ptr<const std::string> ViewCache::renew(std::string_view token, const host::Caller& caller,
                                                    std::optional<std::int64_t> version) {
  const std::string key = key_of_token(token);
  const auto old = find(key);
  Kept kept = old ? *old : Kept{};
  if (auto view = host::view_if_changed(host_, caller, kept.mark)) {
    std::string body = api::json_of(std::move(*view)).dump() + '\n';
    body.shrink_to_fit();
    kept.body = std::make_shared<const std::string>(std::move(body));
  }
  kept.caller = caller;
  kept.version = version;
  auto body = kept.body;
  keep(key, std::move(kept));
  return body;
}

std::shared_ptr<const ViewCache::Kept> ViewCache::find(const std::string& key) {
  const std::lock_guard guard(mutex_);
  const auto found = by_token_hash_.find(key);
  return found == by_token_hash_.end() ? nullptr : found->second;
}

void ViewCache::keep(const std::string& key, Kept kept) {
  constexpr std::size_t most_bytes = std::size_t{32} << 20U;
  const std::lock_guard guard(mutex_);
  if (const auto old = by_token_hash_.extract(key)) bytes_ -= old.mapped()->body->size();
  bytes_ += kept.body->size();
  while (bytes_ > most_bytes && !by_token_hash_.empty())
    bytes_ -= by_token_hash_.extract(by_token_hash_.begin()).mapped()->body->size();
  by_token_hash_.emplace(key, std::make_shared<const Kept>(std::move(kept)));
}

}  // namespace cursus::web
