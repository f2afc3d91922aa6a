#include "cursus/host/upkeep.hpp"

#include <fmt/core.h>

#include "cursus/host/sessions.hpp"
#include "cursus/store/census.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view campaign_limit_setting = "limits.campaigns";
constexpr std::string_view metrics_token_setting = "metrics_token";

}  // namespace

void set_campaign_limit(Host& host, int campaigns) {
  host.store().write(
      [&](store::Writer& writer) { writer.set(campaign_limit_setting, std::to_string(campaigns)); });
}

void require_room_for_campaign(const store::Reader& reader) {
  const auto set = reader.setting(campaign_limit_setting);
  const int limit = set ? std::stoi(*set) : default_campaign_limit;
  if (store::count_campaigns(reader) < limit) return;
  throw Refusal(
      Cause::impossible,
      fmt::format("This server has reached its limit on campaigns, which is {}. Its admin can raise "
                  "\"campaigns\" under [limits] in its settings.",
                  limit));
}

std::string new_metrics_token(Host& host) {
  std::string token = new_key();
  host.store().write([&](store::Writer& writer) { writer.set(metrics_token_setting, hash_of(token)); });
  return token;
}

bool is_metrics_token(Host& host, std::string_view token) {
  return host.store().read(
      [&](const store::Reader& reader) { return reader.setting(metrics_token_setting) == hash_of(token); });
}

Census take_census(Host& host) {
  Census census{.campaigns_due = std::ssize(host.campaigns_due())};
  host.store().read([&](const store::Reader& reader) {
    census.campaigns = store::count_campaigns(reader);
    census.database_bytes = store::database_bytes(reader);
    census.mail = store::count_mail(reader);
  });
  return census;
}

}  // namespace cursus::host
