apiVersion: v2
name: sigtail
description: Says which known failure is happening on each node, why, and what to do
type: application
version: 0.1.0
appVersion: 0.1.0
keywords: [logs, journald, alerting, node]
