#include "app/settings/sections.hpp"
#include "cursus/host/hook_address.hpp"

namespace cursus::app {

void read_chat(const Input& chat, Settings& settings) {
  chat.only({"hosts"});
  for (const Input& name : chat.items("hosts")) {
    if (!host::is_host_name(name.text()))
      name.refuse("write a host alone, like chat.club.example, with no https://, port or path.");
    settings.chat_hosts.push_back(name.text());
  }
}

}  // namespace cursus::app
