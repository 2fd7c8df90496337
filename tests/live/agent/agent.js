// An IoT Agent on FIWARE's own library, for devices that take commands over HTTP.
// Its one argument is JSON: {port, broker, tenant, context, device}. Devices are provisioned through its usual API.
const lib = require("iotagent-node-lib");

const { port, broker, tenant, context, device } = JSON.parse(process.argv[2]);

// The device answers 200 with a result, another status with an error, or 202 if it has nothing to say.
async function run(target, command) {
  const reply = await fetch(`${device}/${target.id}/${command.name}`, {
    method: "POST",
    body: JSON.stringify(command.value),
  });
  if (reply.status === 202) return;
  const status = reply.ok ? "OK" : "ERROR";
  lib.setCommandResult(target.name, "", "", command.name, await reply.text(), status, target, (error) => {
    if (error) console.error(error);
  });
}

lib.setCommandHandler((id, type, service, subservice, commands, done) => {
  lib.getDeviceByName(id, service, subservice, (error, target) => {
    if (!error) commands.forEach((command) => run(target, command).catch(console.error));
    done(error);
  });
});

lib.activate(
  {
    logLevel: "FATAL",
    // Antares forwards no tenant, so the agent falls back on this one.
    contextBroker: { url: broker, ngsiVersion: "ld", jsonLdContext: context, service: tenant, subservice: "/" },
    server: { host: "127.0.0.1", port },
    deviceRegistry: { type: "memory" },
    types: {},
    service: tenant,
    subservice: "/",
    providerUrl: `http://127.0.0.1:${port}`,
  },
  (error) => {
    if (error) throw error;
    console.log("ready");
  },
);
