export const ROUTING_TOPIC = 'routing-decisions'
