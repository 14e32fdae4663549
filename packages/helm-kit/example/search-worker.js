import { workerData as catalogue, parentPort } from 'node:worker_threads'

parentPort.on('message', ({ text, reply }) => {
  reply.postMessage(
    Object.keys(catalogue).filter((sku) => catalogue[sku].name.toLowerCase().includes(text.toLowerCase())),
  )
})
