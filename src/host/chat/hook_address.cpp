#include "cursus/host/hook_address.hpp"

#include <algorithm>
#include <array>
#include <regex>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t max_hook_bytes = 500;
constexpr std::string_view host_pattern = R"([A-Za-z0-9_.-]{1,253}|\[[0-9A-Fa-f:]{2,39}\])";

struct KnownService {
  std::string_view name;
  std::vector<std::string_view> hosts;
  std::regex path;
  std::string_view example;
};

const std::array<KnownService, 3>& known_services() {
  static const std::array<KnownService, 3> services{
      {{"Discord",
        {"discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"},
        std::regex(R"(/api(/v\d+)?/webhooks/\d+/[\w.-]+)"),
        "https://discord.com/api/webhooks/ID/TOKEN"},
       {"Slack",
        {"hooks.slack.com"},
        std::regex(R"(/services(/[\w-]+){3})"),
        "https://hooks.slack.com/services/TEAM/HOOK/TOKEN"},
       {"ntfy", {"ntfy.sh"}, std::regex(R"(/[\w-]{1,64})"), "https://ntfy.sh/TOPIC"}}};
  return services;
}

const KnownService& known(ChatService service) {
  return known_services().at(static_cast<std::size_t>(service));
}

[[noreturn]] void refuse_hook(const std::string& why) { throw Refusal(Cause::impossible, why); }

[[noreturn]] void refuse_shape(ChatService service) {
  refuse_hook(fmt::format("That is not the address of a hook. For {}, copy all of it: it looks like {}.",
                          known(service).name, known(service).example));
}

HookAddress hook_parts(ChatService service, std::string_view url) {
  static const std::regex shape(
      fmt::format(
          R"(\s*(?:(https?)://)?({})(?::(\d{{1,5}}))?((?:/[\w~%-][\w.~%-]*)*)/?(?:\?([\w.~%=&-]*))?\s*)",
          host_pattern),
      std::regex::icase);
  std::match_results<std::string_view::const_iterator> parts;
  if (url.size() > max_hook_bytes || !std::regex_match(url.begin(), url.end(), parts, shape))
    refuse_shape(service);
  if (parts[3].matched && (std::stoi(parts[3]) == 0 || std::stoi(parts[3]) > 65535)) refuse_shape(service);
  return {.tls = lower_case(parts[1].str()) != "http",
          .host = lower_case(parts[2].str()),
          .port = parts[3],
          .path = parts[4],
          .query = parts[5]};
}

void check_own_host(ChatService service, const HookAddress& address) {
  const auto has_it = [&](const KnownService& one) {
    return std::ranges::count(one.hosts, address.host) > 0;
  };
  const auto* owner = std::ranges::find_if(known_services(), has_it);
  if (owner == known_services().end() && address.path.empty()) refuse_shape(service);
  if (owner == known_services().end()) {
    refuse_hook(fmt::format(
        "This server may not post to {}. An address for {} looks like {}. The server's admin can allow other "
        "hosts, with hosts under [chat] in its settings.",
        address.host, known(service).name, known(service).example));
  }
  if (owner != &known(service))
    refuse_hook(
        fmt::format("That address is {0}'s. Choose {0}, and not {1}.", owner->name, known(service).name));
  if (!address.port.empty() && address.port != "443")
    refuse_hook(fmt::format("{} is posted to on its usual port only. Leave the port out.", address.host));
  if (!std::regex_match(address.path, owner->path)) refuse_shape(service);
}

}  // namespace

const std::vector<std::string_view>& chat_service_ids() {
  static const std::vector<std::string_view> ids{"discord", "slack", "ntfy"};
  return ids;
}

std::string_view chat_service_name(ChatService service) { return known(service).name; }

std::string HookAddress::url() const {
  return fmt::format("{}://{}{}{}{}{}{}", tls ? "https" : "http", host, port.empty() ? "" : ":", port, path,
                     query.empty() ? "" : "?", query);
}

bool HookAddress::is_on_this_machine() const {
  static const std::regex loopback(R"(localhost|\[::1\]|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})");
  return std::regex_match(host, loopback);
}

HookAddress allowed_hook(ChatService service, std::string_view url, const std::vector<std::string>& listed) {
  HookAddress address = hook_parts(service, url);
  if (std::ranges::none_of(listed, [&](const std::string& name) { return lower_case(name) == address.host; }))
    check_own_host(service, address);
  if (!address.tls && !address.is_on_this_machine())
    refuse_hook(fmt::format("{} is posted to over TLS only. Start the address with https://.", address.host));
  if (service == ChatService::ntfy && address.path.empty()) refuse_shape(service);
  return address;
}

bool is_host_name(std::string_view text) {
  static const std::regex name{std::string(host_pattern)};
  return text.size() <= max_hook_bytes && std::regex_match(text.begin(), text.end(), name);
}

}  // namespace cursus::host
