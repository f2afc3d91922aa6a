#include "chat/messages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/render/headlines.hpp"
#include "cursus/render/map.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::chat {
namespace {

// The services count characters, which are never more than the bytes.
constexpr std::size_t discord_bytes = 2000;
constexpr std::size_t slack_bytes = 4000;
/// At 4,096 a message turns into an attachment.
constexpr std::size_t ntfy_bytes = 4000;
constexpr std::size_t title_bytes = 250;
constexpr std::size_t line_bytes = 400;
constexpr int map_width = 1600;

using Escape = std::string (*)(std::string_view);

/// One line, cut at a whole character.
std::string brief_line(std::string_view words, std::size_t most) {
  const std::string line = controls_as_spaces(text::valid_utf8(words));
  return line.size() <= most ? line : std::string(first_bytes(line, most)) + "…";
}

/// Services that copy these two, such as Mattermost, take a bare @name as a mention.
constexpr std::string_view harmless_at = "@\u200B";

std::string for_discord(std::string_view words) {
  std::string safe;
  for (const char letter : words) {
    if (std::string_view("\\*_~`|[]<>").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter == '@' ? harmless_at : std::string_view(&letter, 1);
  }
  return safe;
}

std::string for_slack(std::string_view words) {
  std::string safe;
  for (const char letter : words) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '@': safe += harmless_at; break;
      default: safe += letter;
    }
  }
  return safe;
}

std::string for_ntfy(std::string_view words) { return std::string(words); }

/// As RFC 2047 has it, if it is more than plain ASCII.
std::string for_header(const std::string& words) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (std::ranges::all_of(words, is_ascii) && words.find("=?") == std::string::npos) return words;
  std::string encoded;
  for (const char byte : words) encoded += fmt::format("={:02X}", static_cast<unsigned char>(byte));
  return fmt::format("=?UTF-8?Q?{}?=", encoded);
}

/// The lines that fit between `head` and `foot`, and a count of the rest.
std::string fitted(const host::Bulletin& bulletin, Escape escape, std::string head, const std::string& foot,
                   std::size_t most) {
  constexpr std::size_t room_for_count = 24;
  std::vector<std::string> lines =
      bulletin.turn ? render::club_headlines(*bulletin.turn) : std::vector<std::string>{};
  lines.insert(lines.end(), bulletin.lines.begin(), bulletin.lines.end());
  std::string message = std::move(head);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string line = fmt::format("• {}\n", escape(brief_line(lines[i], line_bytes)));
    if (message.size() + line.size() + room_for_count + foot.size() > most) {
      message += fmt::format("And {} more.\n", lines.size() - i);
      break;
    }
    message += line;
  }
  return message + foot;
}

Post json_post(const host::HookAddress& address, const Json& payload) {
  return {.address = address, .headers = {"Content-Type: application/json"}, .body = payload.dump()};
}

/// As a PNG, a club's photograph could pass Discord's limit.
Post::Part map_file(const host::Scene& scene) {
  if (scene.atlas->picture) return {"files[0]", "image/jpeg", "map.jpg", render::map_jpeg(scene, map_width)};
  return {"files[0]", "image/png", "map.png", render::map_png(scene, map_width)};
}

Post discord_post(const host::Bulletin& bulletin, const std::string& title) {
  host::HookAddress address = bulletin.address;
  // Without it, a message that is lost gives no error.
  if (address.query.find("wait=true") == std::string::npos)
    address.query += address.query.empty() ? "wait=true" : "&wait=true";
  // The brackets keep Discord from previewing a page that asks for a sign-in.
  const Json payload{{"content", fitted(bulletin, for_discord, fmt::format("**{}**\n", for_discord(title)),
                                        fmt::format("<{}>", bulletin.link), discord_bytes)},
                     {"allowed_mentions", {{"parse", Json::array()}}}};
  if (!bulletin.turn || !bulletin.turn->has_map()) return json_post(address, payload);
  return {.address = address,
          .parts = {{"payload_json", "application/json", "", payload.dump()}, map_file(*bulletin.turn)}};
}

Post slack_post(const host::Bulletin& bulletin, const std::string& title) {
  Json payload{{"text", fitted(bulletin, for_slack, for_slack(title) + '\n', bulletin.link, slack_bytes)},
               {"mrkdwn", false},
               {"unfurl_links", false}};
  // A webhook takes no files. An image block would lose the whole message if Slack could not fetch it.
  if (!bulletin.map_link.empty())
    payload["attachments"].push_back({{"fallback", "The map"}, {"image_url", bulletin.map_link}});
  return json_post(bulletin.address, payload);
}

Post ntfy_post(const host::Bulletin& bulletin, const std::string& title) {
  Post post{.address = bulletin.address,
            .headers = {"Content-Type: text/plain; charset=utf-8", "Title: " + for_header(title),
                        "Click: " + bulletin.link},
            .body = fitted(bulletin, for_ntfy, "", "", ntfy_bytes)};
  // By its address, as many ntfy servers keep no files.
  if (!bulletin.map_link.empty()) post.headers.push_back("Attach: " + bulletin.map_link);
  return post;
}

}  // namespace

Post post_of(const host::Bulletin& bulletin) {
  const std::string title = brief_line(bulletin.title, title_bytes);
  if (bulletin.service == host::ChatService::discord) return discord_post(bulletin, title);
  return bulletin.service == host::ChatService::slack ? slack_post(bulletin, title)
                                                      : ntfy_post(bulletin, title);
}

}  // namespace cursus::chat
