#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/commands.hpp"
#include "app/mail_service.hpp"
#include "app/rule_sets.hpp"
#include "app/settings.hpp"
#include "app/system.hpp"
#include "app/ticker.hpp"
#include "cursus/chat/poster.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/chat.hpp"
#include "cursus/host/sessions.hpp"
#include "cursus/store/server_lock.hpp"
#include "cursus/web/site.hpp"

namespace cursus::app {
namespace {

struct ServeFlags {
  std::optional<std::string> database;
  std::optional<std::string> listen;
  std::optional<std::string> config;
  std::vector<std::string> demos;
  bool no_rate_limit = false;
};

Settings settings_for(const ServeFlags& flags) {
  Settings settings = settings_from(flags.config, flags.database);
  settings.listen = flags.listen.value_or(settings.listen);
  return settings;
}

net::Address address_in(const std::string& listen) {
  if (const auto address = net::parse_address(listen)) return *address;
  throw Refusal(Cause::malformed, fmt::format("--listen takes HOST:PORT, such as 127.0.0.1:8080, not {}.",
                                              quoted_briefly(listen)));
}

std::string open_doors(host::Host& host, const Settings& settings, const std::string& address) {
  host::Sessions sessions(host);
  const std::string url =
      settings.public_url.empty() ? fmt::format("http://{}/", address) : settings.public_url;
  sessions.use_site_url(url);
  std::string greeting = fmt::format("Listening on http://{}\n", address);
  if (sessions.has_admin()) return greeting;
  return fmt::format("{}To start a campaign, open this link. It works once.\n  {}admin/{}\n", greeting, url,
                     sessions.new_admin_link());
}

void serve(const ServeFlags& flags) {
  const Settings settings = settings_for(flags);
  const net::Address address = address_in(settings.listen);
  if (settings.log_requests) spdlog::set_level(spdlog::level::debug);

  store::Store store(settings.database, {.create = true});
  host::Host host(store, rule_sets(), system_time);
  for (const std::string& demo : flags.demos)
    host.situation({demo, Seat(spectator_seat)});  // refuses a mistyped id
  const store::ServerLock alone(settings.database);
  MailService post(host, flags.config ? &settings : nullptr, settings.database, store);
  web::Site site(host, flags.no_rate_limit ? std::nullopt : std::optional(settings.rate),
                 {.public_url = settings.public_url, .demos = flags.demos, .mail = &post});
  net::Server server(
      address, settings.limits, [&](const net::Request& request) { return site.answer(request); },
      [&](const net::Request& request) { return site.answer_at_once(request); },
      [&](const net::Request& request, bool may_wait) { return site.caller_of(request, may_wait); });
  if (flags.config) host::set_campaign_limit(host, settings.most_campaigns);
  host::Chat(host).allow_hosts(settings.chat_hosts);
  const std::string greeting = open_doors(host, settings, server.address());
  post.start();
  const std::jthread ticker([&](const std::stop_token& stop) { Ticker(host).run(stop); });
  const std::jthread backups(
      [&](const std::stop_token& stop) { keep_backups(settings.database, settings.backups, stop); });
  const std::jthread poster([&](const std::stop_token& stop) { chat::keep_posting(host, stop); });

  spdlog::info("Serving {}", settings.database);
  std::cout << greeting << std::flush;
  server.run();
  spdlog::info("Stopped");
}

}  // namespace

void add_serve(CLI::App& program) {
  const auto flags = std::make_shared<ServeFlags>();
  CLI::App& command = *program.add_subcommand("serve", "Serve every campaign in a database over HTTP");
  add_optional(command, "--db", flags->database, "FILE",
               "The database, which is made if need be (cursus.db)");
  add_optional(command, "--listen", flags->listen, "HOST:PORT", "Where to listen (127.0.0.1:8080)");
  add_optional(command, "--config", flags->config, "FILE", "Settings, in TOML");
  add_repeated(command, "--demo", flags->demos, "CAMPAIGN",
               "Let any visitor sit in any seat of this campaign");
  command.add_flag("--no-rate-limit", flags->no_rate_limit, "Lift the rate limit, for a load test");
  command.callback([flags] { serve(*flags); });
}

}  // namespace cursus::app
